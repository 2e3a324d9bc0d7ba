#version 450
#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"

layout(location = 0) in vec3 position;
layout(location = 0) out vec4 pixel;

void main() {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    float ripple = 0.9 + 0.1 * sin(3.0 * length((position + view.anchor).xz) - 2.0 * view.seconds);
    vec3 albedo = toLinear(vec3(0.28, 0.66, 0.72) * ripple);
    pixel = vec4(albedo * diffuseLight(UP, sunlightAt(position, UP)), 1.0);
}
