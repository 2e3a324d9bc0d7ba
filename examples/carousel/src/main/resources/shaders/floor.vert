#version 450
#include "view.glsl"

const vec2 CORNERS[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

layout(location = 0) out vec3 position;

void main() {
    vec2 corner = CORNERS[gl_VertexIndex] * 22.0;
    position = vec3(corner.x, 0.0, corner.y) - view.anchor;
    gl_Position = view.viewProjection * vec4(position, 1.0);
}
