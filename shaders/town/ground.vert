#version 450
// A level square under the camera that reaches the far plane, where the fog ends.

#include "view.glsl"
#include "town/plan.glsl"

const vec2 CORNERS[6] = vec2[](vec2(-1, 1), vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(1, -1), vec2(-1, -1));

void main() {
    vec2 corner = view.eye.xz + CORNERS[gl_VertexIndex] * view.fogEnd;
    gl_Position = view.viewProjection * vec4(corner.x, town.level - view.anchor.y, corner.y, 1.0);
}
