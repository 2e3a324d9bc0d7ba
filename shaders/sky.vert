#version 450
// One triangle that covers the viewport, at the far plane, with the ray through each corner.

#include "view.glsl"

layout(location = 0) out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    ray = rayThrough(corner);
    gl_Position = vec4(corner, 0.0, 1.0);
}
