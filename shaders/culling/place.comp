#version 450
// One thread a model: takes room in the id buffer for its lists, and lays them end to end there.
#include "culling/lists.glsl"

// Mapped memory, which the CPU reads for its counters two frames later.
layout(set = 0, binding = 2) writeonly buffer Lengths {
    uint lengths[];
};

void main() {
    uint first = gl_GlobalInvocationID.x * MOST_LEVELS;
    if (first >= lengths.length()) {
        return;
    }
    uint total = 0u;
    for (uint level = 0u; level < MOST_LEVELS; level++) {
        total += table.lists[first + level].count;
    }
    uint start = atomicAdd(table.placed, total);
    for (uint level = 0u; level < MOST_LEVELS; level++) {
        uint count = table.lists[first + level].count;
        lengths[first + level] = count;
        table.lists[first + level] = List(0u, start, start + count);
        start += count;
    }
}
