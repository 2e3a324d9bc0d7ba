#version 450
// One thread a survivor: puts its id in the next free place of its list.
#include "field.glsl"
#include "culling/lists.glsl"

layout(set = 0, binding = 4) writeonly buffer Ids {
    uint ids[];
};

void main() {
    if (gl_GlobalInvocationID.x < table.quads.y) {
        uint survivor = survivors[gl_GlobalInvocationID.x];
        uint id = survivor & (1u << ID_BITS) - 1u;
        uint list = modelOf(instances[id]) * MOST_LEVELS + (survivor >> ID_BITS);
        ids[atomicAdd(table.lists[list].next, 1u)] = id;
    }
}
