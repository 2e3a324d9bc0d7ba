#version 450
// The scene at a quarter of its size, with a border.
#include "view.glsl"
#include "scene.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    // Each of four filtered reads averages four pixels.
    pixel = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        pixel += 0.25 * textureLod(sceneColor, uv + (vec2(i & 1, i >> 1) * 2.0 - 1.0) / view.size, 0.0);
    }
    vec2 toEdge = min(uv, 1.0 - uv) * view.size / 4.0;
    if (min(toEdge.x, toEdge.y) < 1.0) {
        pixel = vec4(0.6, 0.6, 0.6, 1.0);
    }
}
