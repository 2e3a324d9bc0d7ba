#version 450

#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 lineColor;

layout(location = 0) out vec3 color;

void main() {
    gl_Position = view.viewProjection * vec4(position, 1.0);
    gl_Position.z *= 1.002; // a little nearer, so that a line on a surface shows
    color = lineColor;
}
