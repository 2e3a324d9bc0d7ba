#version 450
// One square of floor that stays under the camera and reaches into the fog. It needs no vertex buffer.

#include "view.glsl"

layout(location = 0) out vec3 position;

void main() {
    vec2 corner = vec2(gl_VertexIndex >> 1, gl_VertexIndex & 1) * 2.0 - 1.0;
    vec2 spot = view.eye.xz + corner * view.fogEnd;
    position = vec3(spot.x, -view.anchor.y, spot.y);
    gl_Position = view.viewProjection * vec4(position, 1.0);
}
