#version 450
#include "color.glsl"

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 displayColor;

layout(location = 0) out vec4 color;

void main() {
    color = vec4(toLinear(displayColor.rgb), 1.0) * displayColor.a;
    gl_Position = vec4(position, 0.0, 1.0);
}
