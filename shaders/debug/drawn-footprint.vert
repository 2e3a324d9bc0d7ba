#version 450
#include "debug/footprint.glsl"

layout(location = 0) in uint id; // from the lists that culling made

void main() {
    footprint(id, DRAWN);
}
