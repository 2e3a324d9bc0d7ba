#version 450

#include "view.glsl"
#include "space/sky.glsl"

layout(location = 0) out vec2 uv;

void main() {
    int face = gl_VertexIndex / 6;
    vec2 corner = quadCorner(gl_VertexIndex);
    uv = (vec2(face % 3, face / 3) + 0.5 + 0.5 * corner / FACE_MARGIN) / vec2(3.0, 2.0);
    gl_Position = infinitelyFar(onFace(face, corner));
}
