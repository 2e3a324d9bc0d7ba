#version 450
#include "color.glsl"
#include "absent.glsl"
void main() {}
