#version 450
// Places a vertex as mesh.vert does, for the sun's view.

#include "view.glsl"
#include "field.glsl"
#include "part.glsl"
#include "vertex.glsl"

layout(location = 0) in uint id;
layout(location = 1) in vec3 meshPosition;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 meshColor;

layout(location = 0) out vec2 uv;
layout(location = 1) out float alpha;

void main() {
    vec3 ownPosition = meshPosition;
    mat3x4 rows = part.rows;
    if (ANIMATED) {
        vec3 unusedNormal = vec3(0.0);
        rows = animate(instances[id], ownPosition, unusedNormal);
    }
    vec3 position = placeVertex(instances[id], id, ownPosition, rows);
    gl_Position = view.sunViewProjection * vec4(position, 1.0);
    uv = meshUv;
    alpha = meshColor.a;
}
