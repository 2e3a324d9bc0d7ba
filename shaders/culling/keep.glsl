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

// One of the field's models. FieldModel.java writes this.
struct FieldModel {
    vec3 center;
    float radius;
    vec3 boxCenter;
    float reach; // of the sphere, from the model's origin
    vec3 boxHalfSize;
    float thresholds[MOST_LEVELS];
};

// GpuListBuilder.java writes this.
layout(set = 0, binding = 2) readonly buffer Culling {
    mat4 viewProjection;
    vec4 planes[6];
    uint instanceCount;
    FieldModel models[];
} culling;

bool inFrustum(vec3 center, float radius) {
    float inside = 1e30;
    for (int i = 0; i < 6; i++) {
        inside = min(inside, dot(culling.planes[i].xyz, center) + culling.planes[i].w);
    }
    // The margin is many times what rounding can lose, so nothing visible is dropped.
    return inside >= -radius - 1e-5 * (radius + length(center));
}

// These are the steps of CpuListBuilder.java, in its order, so that both choose the same level.
float distanceSquaredOf(Instance instance) {
    vec3 offset = offsetOf(instance);
    precise float distanceSquared = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
    return distanceSquared;
}

float largestScaleOf(Instance instance) {
    vec3 scale = scaleOf(instance);
    return max(scale.x, max(scale.y, scale.z));
}

// An instance's bounding sphere: its centre, and its radius in w.
vec4 sphereOf(uint id) {
    Instance instance = instances[id];
    uint model = modelOf(instance);
    vec3 offset = offsetOf(instance);
    vec3 center = culling.models[model].center * scaleOf(instance) * fadeAt(offset);
    return vec4(offset + matrixOf(rotationOf(instance, id)) * center, culling.models[model].radius * largestScaleOf(instance));
}

// Whether an instance may be in the frustum, and has not faded away.
bool inView(uint id) {
    Instance instance = instances[id];
    // Most instances fail a test that needs no rotation.
    if (distanceSquaredOf(instance) >= field.fadeEnd * field.fadeEnd
            || !inFrustum(offsetOf(instance), culling.models[modelOf(instance)].reach * largestScaleOf(instance))) {
        return false;
    }
    vec4 sphere = sphereOf(id);
    return inFrustum(sphere.xyz, sphere.w);
}

// Has an instance drawn, at its level of detail. Call it at most once for each.
void keep(uint id) {
    Instance instance = instances[id];
    uint model = modelOf(instance);
    float largest = largestScaleOf(instance);
    float distanceSquared = distanceSquaredOf(instance);
    uint list = model * MOST_LEVELS;
    for (uint level = 1; level < MOST_LEVELS; level++) {
        precise float threshold = culling.models[model].thresholds[level] * (largest * largest);
        list += uint(distanceSquared >= threshold);
    }
    // A shader that keeps too much must not write past the buffers.
    uint place = atomicAdd(table.found, 1u);
    if (place < culling.instanceCount) {
        atomicAdd(table.counts[list], 1u);
        survivors[place] = list << ID_BITS | id;
    }
}
