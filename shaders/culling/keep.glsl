// What a culling technique's compute shader includes. It runs once an instance, and calls keep() for those to draw:
//
//   void main() {
//       uint id = gl_GlobalInvocationID.x;
//       if (id < culling.instanceCount && inView(id)) keep(id);
//   }
//
// Positions are relative to the anchor. Descriptor sets 0 and 1 are taken.
#include "field.glsl"
#include "culling/lists.glsl"
#define BOUNDS_BINDING 2
#include "culling/bounds.glsl"

// Has an instance drawn, at its level of detail. Call it at most once for each.
void keep(uint id) {
    Instance instance = instances[id];
    uint model = modelOf(instance);
    float largest = largestScaleOf(instance);
    float distanceSquared = distanceSquaredOf(instance);
    uint level = 0u;
    for (uint coarser = 1; coarser < MOST_LEVELS; coarser++) {
        precise float threshold = models[model].thresholds[coarser] * (largest * largest);
        level += uint(distanceSquared >= threshold);
    }
    // A shader that keeps too much must not write past the buffers.
    uint place = atomicAdd(table.found, 1u);
    if (place < culling.instanceCount) {
        atomicAdd(table.lists[model * MOST_LEVELS + level].count, 1u);
        survivors[place] = level << ID_BITS | id;
    }
}
