#version 450
// One thread a survivor: puts its id in the next free place of its list.

#include "culling/lists.glsl"

layout(set = 0, binding = 2) writeonly buffer Ids {
    uint ids[];
};

void main() {
    if (gl_GlobalInvocationID.x < table.survivorCount) {
        uint survivor = survivors[gl_GlobalInvocationID.x];
        ids[atomicAdd(table.cursors[survivor >> ID_BITS], 1u)] = survivor & (1u << ID_BITS) - 1u;
    }
}
