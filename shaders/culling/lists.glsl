// What the steps of culling on the GPU share. GpuLists.java owns the buffers.
//
//   groups.comp   finds the groups of a still field that are in view
//   keep.glsl     is how a technique's shader keeps an instance, and counts the survivors of each list
//   place.comp    gives each list its place in the id buffer
//   fill.comp     writes those places into the indirect draws
//   scatter.comp  writes each survivor's id into its list

const uint MOST_LEVELS = 16;
const uint GROUP = 64;
const uint ID_BITS = 22; // a survivor is an id, with its level above it

layout(local_size_x = GROUP) in;

// The instances of one model at one level.
struct List {
    uint count; // keep() counts here, and place.comp sets it back to 0
    uint next;  // where its next id goes
    uint end;
};

layout(set = 0, binding = 0) buffer Table {
    uvec3 scatterGroups; // VkDispatchIndirectCommand
    uint found;          // keep() counts here, and fill.comp sets it back to 0
    uvec4 quads;         // VkDrawIndirectCommand, with an instance for each survivor
    uvec3 groupsInView;  // VkDispatchIndirectCommand; groups.comp counts in x, and fill.comp sets it back to 0
    uint placed;         // place.comp counts here, and fill.comp sets it back to 0
    List lists[];
} table;

// After room for every instance come the numbers of the groups in view.
layout(set = 0, binding = 1) buffer Survivors {
    uint survivors[];
};
