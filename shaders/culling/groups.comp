#version 450
// One thread a group of a still field: if any of it may be in view, it gets a workgroup of the technique's shader.
#include "culling/keep.glsl"

vec3 cornerAt(uint word) {
    return uintBitsToFloat(uvec3(groupWords[word], groupWords[word + 1u], groupWords[word + 2u])) - field.anchor;
}

void main() {
    uint group = gl_GlobalInvocationID.x;
    if (group == 0u) {
        table.groupsInView.y = 1u;
        table.groupsInView.z = 1u;
    }
    if (group >= culling.groupCount) {
        return;
    }
    vec3 low = cornerAt(culling.instanceCount + 6u * group);
    vec3 high = cornerAt(culling.instanceCount + 6u * group + 3u);
    vec3 center = (low + high) / 2.0;
    vec3 halfSize = (high - low) / 2.0 + 1e-5 * (length(low) + length(high));
    center -= roundEven(center * field.inversePeriod) * field.period;

    float least = 1e30; // how far its outermost point, and its innermost, are inside all planes
    float most = 1e30;
    for (int i = 0; i < 6; i++) {
        float inside = dot(culling.planes[i].xyz, center) + culling.planes[i].w;
        float reach = dot(abs(culling.planes[i].xyz), halfSize);
        least = min(least, inside - reach);
        most = min(most, inside + reach);
    }
    // A group that reaches past half a period has instances whose nearest image is on the far side.
    vec3 farthest = abs(center) + halfSize;
    bool split = field.period > 0.0 && any(greaterThan(farthest, vec3(field.period / 2.0)));
    if ((most >= 0.0 || split) && length(max(abs(center) - halfSize, 0.0)) < field.fadeEnd) {
        bool whole = least > 0.0 && length(farthest) < field.fadeEnd;
        survivors[culling.instanceCount + atomicAdd(table.groupsInView.x, 1u)] = group | (whole ? WHOLLY_IN_VIEW : 0u);
    }
}
