// What the three steps of culling on the GPU share. GpuLists.java owns the buffers.
//
//   keep.glsl     is how a technique's shader keeps an instance, and counts the survivors of each list
//   place.comp    gives each list its place in the id buffer, and fills the indirect draws
//   scatter.comp  writes each survivor's id into its list

const uint MOST_LEVELS = 10;
const uint MOST_LISTS = 1024;
const uint GROUP = 64;
const uint ID_BITS = 22; // a survivor is an id, with its list above it

layout(local_size_x = 64) in;

layout(set = 0, binding = 0) buffer Table {
    uvec3 scatterGroups; // VkDispatchIndirectCommand
    uint found;          // keep() counts the survivors here, and place.comp sets it back to 0
    uint survivorCount;
    uint counts[MOST_LISTS]; // likewise
    uint cursors[MOST_LISTS + 1];
} table;

layout(set = 0, binding = 1) buffer Survivors {
    uint survivors[];
};
