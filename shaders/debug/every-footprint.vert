#version 450
#include "debug/footprint.glsl"

void main() {
    footprint(gl_InstanceIndex, inView(gl_InstanceIndex) ? HIDDEN : OUTSIDE);
}
