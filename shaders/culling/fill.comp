#version 450
// One thread an indirect draw: tells it where its instances lie.
#include "culling/lists.glsl"

// A VkDrawIndexedIndirectCommand, and the run of one model's lists that it draws.
struct Draw {
    uint indexCount;
    uint instanceCount;
    uint firstIndex;
    int vertexOffset;
    uint firstInstance;
    uint firstList;
    uint lastList;
};

layout(set = 0, binding = 3) buffer Draws {
    Draw draws[];
};

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < draws.length()) {
        uint start = table.lists[draws[i].firstList].next;
        draws[i].firstInstance = start;
        draws[i].instanceCount = table.lists[draws[i].lastList].end - start;
    }
    if (i == 0u) {
        table.scatterGroups = uvec3((table.placed + GROUP - 1u) / GROUP, 1u, 1u);
        table.quads = uvec4(6u, table.placed, 0u, 0u);
        table.groupsInView.x = 0u;
        table.found = 0u;
        table.placed = 0u;
    }
}
