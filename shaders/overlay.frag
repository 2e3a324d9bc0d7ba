#version 450

layout(set = 0, binding = 0) uniform sampler2D font;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;

layout(location = 0) out vec4 pixel;

void main() {
    // Sharp bilinear filtering: only a pixel that straddles two texels blends them, so strokes are even at any scale.
    vec2 size = vec2(textureSize(font, 0));
    vec2 texel = uv * size;
    vec2 seam = floor(texel + 0.5);
    texel = seam + clamp((texel - seam) / max(fwidth(texel), 1e-4), -0.5, 0.5);
    pixel = color * textureLod(font, texel / size, 0.0).a;
}
