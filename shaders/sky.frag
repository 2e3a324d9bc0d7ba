#version 450

#include "view.glsl"

layout(push_constant) uniform Sky {
    vec3 zenith;
    vec3 horizon;
} sky;

layout(location = 0) in vec3 ray;

layout(location = 0) out vec4 pixel;

void main() {
    vec3 direction = normalize(ray);
    float low = 1.0 - max(direction.y, 0.0);
    float haze = low * low * low;
    haze *= haze;

    // The halo thins out towards the horizon, where the sky must match the fog.
    float fromSun = 1.0 + dot(direction, view.key.direction);
    float sun = 0.25 / (1.0 + 60.0 * fromSun) + 4.0 * smoothstep(-0.0005, -0.0003, -fromSun);
    pixel = vec4(mix(sky.zenith + sun * view.key.color * view.key.color, sky.horizon, haze), 1.0);
}
