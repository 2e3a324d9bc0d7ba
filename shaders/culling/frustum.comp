#version 450
// Frustum culling, one thread an instance.
#include "culling/keep.glsl"

void main() {
    uint id;
    if (nextInstance(id) && inView(id)) {
        keep(id);
    }
}
