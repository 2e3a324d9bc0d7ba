#version 450
// Lays the translucent layers of a pixel over the scene: their mean colour, and the light that gets through them all.

layout(set = 0, binding = 0) uniform sampler2D sums; // of colour times optical depth, and of optical depth

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    vec4 sum = textureLod(sums, uv, 0.0);
    if (sum.a <= 0.0) {
        discard;
    }
    pixel = vec4(sum.rgb / sum.a, 1.0) * (1.0 - exp(-sum.a));
}
