#version 450
// One thread an instance: is it in view, and at which level of detail?

#include "field.glsl"
#include "culling/lists.glsl"

// Occlusion culling runs this twice: first for what was visible last frame, and then, once that has been drawn and the
// depth pyramid built, for what has appeared.
const uint EVERYTHING = 0;
const uint WAS_VISIBLE = 1;
const uint APPEARED = 2;
layout(constant_id = 0) const uint PHASE = EVERYTHING;

// One of the field's models. Kind.java writes this.
struct Kind {
    vec3 center;
    float radius;
    vec3 boxCenter;
    float reach; // of the sphere, from the model's origin
    vec3 boxHalfSize;
    float thresholds[MOST_LEVELS];
};

// GpuCulling.java writes this.
layout(set = 0, binding = 2) readonly buffer Culling {
    mat4 viewProjection;
    vec4 planes[6];
    uvec2 size; // of the depth buffer
    uint instanceCount;
    Kind kinds[];
} culling;

layout(set = 0, binding = 3) buffer Visibility {
    uint wasVisible[];
};

layout(set = 0, binding = 4) readonly buffer Pyramid {
    float pyramid[];
};

#include "culling/pyramid.glsl"

bool inFrustum(vec3 center, float radius) {
    float inside = 1e30;
    for (int i = 0; i < 6; i++) {
        inside = min(inside, dot(culling.planes[i].xyz, center) + culling.planes[i].w);
    }
    // The margin is many times what rounding can lose, so nothing visible is dropped.
    return inside >= -radius - 1e-5 * (radius + length(center));
}

// Whether a box is behind what has been drawn. Its axes are the columns of `halfAxes`.
bool hidden(vec3 center, mat3 halfAxes) {
    vec4 middle = culling.viewProjection * vec4(center, 1.0);
    mat3x4 axes = mat3x4(culling.viewProjection) * halfAxes;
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
    vec2 size = vec2(culling.size);
    uvec2 first = uvec2(clamp((low.xy * 0.5 + 0.5) * size - 0.5, vec2(0.0), size - 1.0));
    uvec2 last = uvec2(clamp((high.xy * 0.5 + 0.5) * size + 0.5, vec2(0.0), size - 1.0));
    // Depth is reversed, so the box's nearest point has the highest value.
    return high.z * 1.0001 < farthestIn(first, last);
}

void main() {
    uint id = gl_GlobalInvocationID.x;
    if (id >= culling.instanceCount || (PHASE == WAS_VISIBLE && wasVisible[id] == 0u)) {
        return;
    }
    Instance instance = instances[id];
    uint model = instance.scaleZAndModel >> 16;
    vec3 offset = offsetOf(instance);
    vec3 scale = scaleOf(instance);
    float largest = max(scale.x, max(scale.y, scale.z));
    // These are the steps of CpuCulling.java, in its order, so that both choose the same level.
    precise float distanceSquared = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;

    // Most instances fail a test that needs no rotation.
    bool visible = distanceSquared < field.fadeEnd * field.fadeEnd
            && inFrustum(offset, culling.kinds[model].reach * largest);
    if (visible) {
        mat3 rotation = matrixOf(rotationOf(instance, id));
        float fade = fadeAt(offset);
        scale *= fade;
        visible = inFrustum(offset + rotation * (culling.kinds[model].center * scale), culling.kinds[model].radius * largest);
        if (PHASE == APPEARED && visible) {
            vec3 halfSize = culling.kinds[model].boxHalfSize * scale;
            mat3 halfAxes = mat3(rotation[0] * halfSize.x, rotation[1] * halfSize.y, rotation[2] * halfSize.z);
            visible = !hidden(offset + rotation * (culling.kinds[model].boxCenter * scale), halfAxes);
        }
    }
    if (PHASE == APPEARED) {
        bool drawn = wasVisible[id] != 0u;
        wasVisible[id] = uint(visible);
        visible = visible && !drawn;
    }

    if (visible) {
        uint list = model * MOST_LEVELS;
        for (uint level = 1; level < MOST_LEVELS; level++) {
            precise float threshold = culling.kinds[model].thresholds[level] * (largest * largest);
            list += uint(distanceSquared >= threshold);
        }
        atomicAdd(table.counts[list], 1u);
        survivors[atomicAdd(table.found, 1u)] = list << ID_BITS | id;
    }
}
