#version 450
#include "color.glsl"
#include "test/broken.glsl"
void main() {}
