#version 450
// Keeps the instances with even ids that are in view.
#include "culling/keep.glsl"

void main() {
    uint id;
    if (nextInstance(id) && id % 2u == 0u && inFrustum(sphereOf(id).xyz, sphereOf(id).w)) {
        keep(id);
    }
}
