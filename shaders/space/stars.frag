#version 450

layout(location = 0) in vec2 spot;
layout(location = 1) in vec4 light;

layout(location = 0) out vec4 pixel;

void main() {
    float squared = dot(spot, spot);
    float window = max(1.0 - squared, 0.0);
    pixel = vec4(light.rgb * window * window / (1.0 + light.w * squared), 0.0); // alpha 0 adds light
}
