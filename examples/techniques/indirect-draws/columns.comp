#version 450
// One thread a column: if it can be seen, it joins the draw of its shape.
#include "view.glsl"
#include "columns.glsl"

layout(local_size_x = 64) in;

// VkDrawIndexedIndirectCommand
struct Draw {
    uint indexCount;
    uint instanceCount;
    uint firstIndex;
    int vertexOffset;
    uint firstInstance;
};

layout(set = 1, binding = 0) buffer Draws {
    Draw draws[];
};

layout(set = 1, binding = 1) writeonly buffer Ids {
    uint ids[];
};

// The four side planes are sums and differences of the matrix's rows.
bool inFrustum(vec3 center, float radius) {
    mat4 rows = transpose(view.viewProjection);
    for (int i = 0; i < 4; i++) {
        vec4 plane = rows[3] + (i < 2 ? rows[i] : -rows[i - 2]);
        if (dot(plane, vec4(center, 1.0)) < -radius * length(plane.xyz)) {
            return false;
        }
    }
    return true;
}

void main() {
    uint id = gl_GlobalInvocationID.x;
    if (id < count && (!testFrustum || inFrustum(topOf(id) - vec3(0.0, 2.0, 0.0), 2.1))) {
        uint shape = shapeOf(id);
        ids[draws[shape].firstInstance + atomicAdd(draws[shape].instanceCount, 1u)] = id;
    }
}
