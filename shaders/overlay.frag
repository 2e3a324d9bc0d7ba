#version 450

layout(set = 0, binding = 0) uniform sampler2D font;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;

layout(location = 0) out vec4 pixel;

void main() {
    pixel = color * textureLod(font, uv, 0.0).a;
}
