#version 450

#include "color.glsl"

layout(push_constant) uniform Overlay {
    vec2 clipPerPixel;
    float pixelsPerPoint;
} overlay;

layout(location = 0) in vec2 point;
layout(location = 1) in vec2 fontUv;
layout(location = 2) in vec4 displayColor;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;

void main() {
    // Whole points keep the font's texels whole, and whole pixels keep edges sharp at a fractional scale.
    vec2 pixel = floor(floor(point + 0.5) * overlay.pixelsPerPoint + 0.5);
    gl_Position = vec4(pixel * overlay.clipPerPixel - 1.0, 0.0, 1.0);
    uv = fontUv;
    color = vec4(toLinear(displayColor.rgb), 1.0) * displayColor.a;
}
