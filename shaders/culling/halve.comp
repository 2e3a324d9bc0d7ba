#version 450
// A further level of the pyramid, from the one before.

#include "culling/level.glsl"

const int SQUARE = 2;

float depthAt(ivec2 cell) {
    return pyramid[level.sourceStart + cell.y * level.sourceSize.x + cell.x];
}

#include "culling/reduce.glsl"
