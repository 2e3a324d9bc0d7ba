#version 450
// The pyramid's first level, from a depth buffer with one sample a pixel.

#include "culling/level.glsl"

layout(set = 0, binding = 1) uniform sampler2D depth;

const int SQUARE = 4;

float depthAt(ivec2 pixel) {
    return texelFetch(depth, pixel, 0).r;
}

#include "culling/reduce.glsl"
