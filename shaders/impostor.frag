#version 450
#include "impostor-pixel.glsl"
