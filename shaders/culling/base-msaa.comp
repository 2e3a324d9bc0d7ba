#version 450
// The pyramid's first level, from a multisampled depth buffer. Something can show through a single sample, so all count.

#include "culling/level.glsl"

layout(set = 0, binding = 1) uniform sampler2DMS depth;

layout(constant_id = 0) const int SAMPLES = 4;

const int SQUARE = 4;

float depthAt(ivec2 pixel) {
    float farthest = 1.0;
    for (int i = 0; i < SAMPLES; i++) {
        farthest = min(farthest, texelFetch(depth, pixel, i).r);
    }
    return farthest;
}

#include "culling/reduce.glsl"
