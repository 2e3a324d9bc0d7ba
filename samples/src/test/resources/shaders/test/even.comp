#version 450
// Keeps the instances with even ids that are in view.
#include "culling/keep.glsl"

void main() {
    uint id = gl_GlobalInvocationID.x;
    if (id < culling.instanceCount && id % 2u == 0u && inFrustum(sphereOf(id).xyz, sphereOf(id).w)) {
        keep(id);
    }
}
