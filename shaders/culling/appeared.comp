#version 450
// The second phase of occlusion culling: what is not hidden by the depth of the first, and was not drawn in it.
#include "culling/keep.glsl"

layout(push_constant) uniform Depth {
    uvec2 depthSize;
};

layout(set = 2, binding = 0) buffer Visibility {
    uint wasVisible[];
};

layout(set = 2, binding = 1) readonly buffer Pyramid {
    float pyramid[];
};

#include "culling/pyramid.glsl"

// Whether a box is behind what has been drawn. 
bool hidden(Transform box) {
    vec4 middle = culling.viewProjection * vec4(box.origin, 1.0);
    mat3x4 axes = mat3x4(culling.viewProjection) * box.axes;
    vec3 low = vec3(1e30);
    vec3 high = vec3(-1e30);
    for (int i = 0; i < 8; i++) {
        vec4 corner = middle + axes * (vec3(i & 1, i >> 1 & 1, i >> 2) * 2.0 - 1.0);
        if (corner.z >= corner.w) {
            return false; // it reaches past the near plane, so it has no rectangle in the picture
        }
        low = min(low, corner.xyz / corner.w);
        high = max(high, corner.xyz / corner.w);
    }
    vec2 size = vec2(depthSize);
    uvec2 first = uvec2(clamp((low.xy * 0.5 + 0.5) * size - 0.5, vec2(0.0), size - 1.0));
    uvec2 last = uvec2(clamp((high.xy * 0.5 + 0.5) * size + 0.5, vec2(0.0), size - 1.0));
    // Depth is reversed, so the box's nearest point has the highest value.
    return high.z * 1.0001 < farthestIn(first, last);
}

void main() {
    uint id;
    if (nextInstance(id)) {
        bool visible = inView(id) && !hidden(boxOf(id));
        if (visible && wasVisible[id] == 0u) {
            keep(id);
        }
        wasVisible[id] = uint(visible);
    }
}
