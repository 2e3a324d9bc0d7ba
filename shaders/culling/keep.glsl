// What a culling technique's compute shader includes. It runs once an instance, and calls keep() for those to draw:
//
//   void main() {
//       uint id;
//       if (nextInstance(id) && inView(id)) keep(id);
//   }
//
// Positions are relative to the anchor. Descriptor sets 0 and 1 are taken.
#include "field.glsl"
#include "culling/lists.glsl"
#define BOUNDS_BINDING 3
#include "culling/bounds.glsl"

// The ids in group order, and then each group's least and greatest corner. InstanceGroups.java writes this.
layout(set = 0, binding = 2) readonly buffer Groups {
    uint groupWords[];
};

const uint WHOLLY_IN_VIEW = 1u << 31;

// This thread's instance, or false if it has none. A still field's groups that are out of view get no threads.
bool nextInstance(out uint id) {
    id = gl_GlobalInvocationID.x;
    if (culling.groupCount == 0u) {
        return id < culling.instanceCount;
    }
    uint group = survivors[culling.instanceCount + gl_WorkGroupID.x];
    knownInView = group >= WHOLLY_IN_VIEW;
    uint place = (group & ~WHOLLY_IN_VIEW) * GROUP + gl_LocalInvocationID.x;
    id = groupWords[min(place, culling.instanceCount - 1u)];
    return place < culling.instanceCount;
}

// Has an instance drawn, at its level of detail. Call it at most once for each.
void keep(uint id) {
    Instance instance = instances[id];
    uint model = modelOf(instance);
    float largest = largestScaleOf(instance);
    precise float fixedDistance = culling.lodOffset + models[model].reach * largest;
    precise float distanceSquared = culling.lodOffset == 0.0 ? distanceSquaredOf(instance) : fixedDistance * fixedDistance;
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
