#version 450
#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) flat in vec3 color;

layout(location = 0) out vec4 pixel;

void main() {
    vec3 facing = normalize(normal);
    pixel = vec4(color * (0.08 + diffuseLight(facing, 1.0)) + 0.3 * specularLight(position, facing, 1.0), 1.0);
}
