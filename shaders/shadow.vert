#version 450
// Places a vertex as mesh.vert does, for the sun's view.

#include "view.glsl"
#include "field.glsl"
#include "part.glsl"

layout(location = 0) in uint id;
layout(location = 1) in vec3 meshPosition;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 meshColor;

layout(location = 0) out vec2 uv;
layout(location = 1) out float alpha;

void main() {
    Instance instance = instances[id];
    vec3 offset = offsetOf(instance);
    vec3 inModel = vec4(meshPosition, 1.0) * part.rows;
    vec3 position = offset + matrixOf(rotationOf(instance, id)) * (inModel * scaleOf(instance) * fadeAt(offset));
    gl_Position = view.sunViewProjection * vec4(position, 1.0);
    uv = meshUv;
    alpha = meshColor.a;
}
