#version 450
// Frustum culling, one thread an instance.
#include "culling/keep.glsl"

void main() {
    uint id = gl_GlobalInvocationID.x;
    if (id < culling.instanceCount && inView(id)) {
        keep(id);
    }
}
