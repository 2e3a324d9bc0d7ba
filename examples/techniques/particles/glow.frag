#version 450
// Adds the bright light of the pixels around, gathered along a spiral.
#include "view.glsl"
#include "scene.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

const int TAPS = 16;
const float GOLDEN_ANGLE = 2.39996;

void main() {
    vec2 reach = 0.02 * vec2(view.size.y / view.size.x, 1.0);
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 offset = (tap + 0.5) / TAPS * vec2(cos(GOLDEN_ANGLE * tap), sin(GOLDEN_ANGLE * tap));
        sum += max(textureLod(sceneColor, uv + offset * reach, 0.0).rgb - 0.25, 0.0);
    }
    pixel = vec4(0.7 * sum / TAPS, 0.0);
}
