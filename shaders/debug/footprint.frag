#version 450

layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec2 halfPixels;
layout(location = 2) flat in vec4 color;

layout(location = 0) out vec4 pixel;

void main() {
    vec2 toEdge = (1.0 - abs(corner)) * halfPixels;
    bool onEdge = min(toEdge.x, toEdge.y) < 1.0;
    bool hollow = color.w > 0.0;
    if (hollow && !onEdge) {
        discard;
    }
    // A darker rim tells neighbours apart, where there is room for one.
    bool rim = onEdge && !hollow && min(halfPixels.x, halfPixels.y) > 2.5;
    pixel = vec4(color.rgb * (rim ? 0.45 : 1.0), 1.0);
}
