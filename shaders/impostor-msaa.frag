#version 450
#define MULTISAMPLED
#include "impostor-pixel.glsl"
