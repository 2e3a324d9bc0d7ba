#version 450
// A depth, as colours for its distances. DebugViews.java has the legend.
#include "view.glsl"
#include "color.glsl"
#include "scene.glsl"

layout(push_constant) uniform Depth {
    vec2 cellsAPixel;
    uint columns; // 0 to show the scene's depth
    float near;
    float nearOverFar;
    float firstStop; // the distance of the first colour
    float stopFactor;
};

layout(set = 2, binding = 0) readonly buffer Grid {
    float depths[];
};

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

const vec3 RAMP[5] = {{0xFF, 0xF3, 0xB0}, {0xFB, 0x9A, 0x45}, {0xD0, 0x44, 0x6E}, {0x6C, 0x2A, 0x8C}, {0x22, 0x1A, 0x52}};

void main() {
    vec2 at = uv * view.size;
    uvec2 cell = uvec2(at * cellsAPixel);
    float depth = columns == 0u ? texelFetch(sceneDepth, ivec2(at), 0).r : depths[cell.y * columns + cell.x];
    float ahead = near / max(depth * (1.0 - nearOverFar) + nearOverFar, 1e-30);
    float stop = clamp(log(ahead / firstStop) / log(stopFactor), 0.0, 3.999);
    vec3 color = mix(RAMP[int(stop)], RAMP[int(stop) + 1], fract(stop)) / 255.0;
    pixel = vec4(depth > 0.0 ? toLinear(color) : vec3(0.0), 1.0);
}
