#version 450
#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;

layout(location = 0) out vec4 pixel;

void main() {
    vec3 lit = color * (0.12 + diffuseLight(normalize(normal), 1.0));
    pixel = vec4(mix(lit, view.fogColor, hazeAt(position)), 1.0);
}
