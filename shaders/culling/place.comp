#version 450
// One group: lays the lists end to end, and tells each indirect draw where its list lies.

#include "culling/lists.glsl"

// A VkDrawIndexedIndirectCommand, and the run of lists that it draws.
struct Draw {
    uint indexCount;
    uint instanceCount;
    uint firstIndex;
    int vertexOffset;
    uint firstInstance;
    uint firstList;
    uint endList;
};

layout(set = 0, binding = 2) buffer Draws {
    Draw draws[];
};

// Mapped memory, which the CPU reads for its counters two frames later.
layout(set = 0, binding = 3) writeonly buffer Lengths {
    uint lengths[];
};

shared uint starts[MOST_LISTS + 1];

void main() {
    // There are only tens of lists, so one thread adds them up.
    if (gl_LocalInvocationIndex == 0u) {
        uint start = 0u;
        for (int list = 0; list < lengths.length(); list++) {
            uint count = table.counts[list];
            table.counts[list] = 0u;
            table.cursors[list] = start;
            lengths[list] = count;
            starts[list] = start;
            start += count;
        }
        starts[lengths.length()] = start;
        table.survivorCount = start;
        table.scatterGroups = uvec3((start + GROUP - 1u) / GROUP, 1u, 1u);
        table.found = 0u;
    }
    barrier();

    for (uint i = gl_LocalInvocationIndex; i < draws.length(); i += GROUP) {
        draws[i].firstInstance = starts[draws[i].firstList];
        draws[i].instanceCount = starts[draws[i].endList] - starts[draws[i].firstList];
    }
}
