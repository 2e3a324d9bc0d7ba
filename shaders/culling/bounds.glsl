// The bounds of a field's instances, and the view that they are tested against. Positions are relative to the anchor.
// Include field.glsl first, and define BOUNDS_BINDING as the first of two bindings in set 0.

const uint LEVELS = 16;

// One of the field's models. FieldModel.java writes this.
struct FieldModel {
    vec3 center;
    float radius;
    vec3 boxCenter;
    float reach; // of the sphere, from the model's origin
    vec3 boxHalfSize;
    float thresholds[LEVELS];
};

// CullingBlock.java writes this. It is a storage buffer for the reason that Field is.
layout(set = 0, binding = BOUNDS_BINDING) readonly buffer Culling {
    mat4 viewProjection;
    vec4 planes[6];
    uint instanceCount;
    uint groupCount; // 0 for a field without groups
    float lodOffset; // see View.java
} culling;

layout(set = 0, binding = BOUNDS_BINDING + 1) readonly buffer Models {
    FieldModel models[];
};

bool inFrustum(vec3 center, float radius) {
    float inside = 1e30;
    for (int i = 0; i < 6; i++) {
        inside = min(inside, dot(culling.planes[i].xyz, center) + culling.planes[i].w);
    }
    // The margin is many times what rounding can lose, so nothing visible is dropped.
    return inside >= -radius - 1e-5 * (radius + length(center));
}

// These are the steps of GroupCuller.java, in its order, so that both choose the same level.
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
    if (field.exact) {
        return vec4(offset, uintBitsToFloat(instance.rotation.x));
    }
    vec3 center = models[model].center * scaleOf(instance) * fadeAt(offset);
    return vec4(offset + matrixOf(rotationOf(instance, id)) * center, models[model].radius * largestScaleOf(instance));
}

// Set for the instances of a group that is wholly in view.
bool knownInView = false;

// Whether an instance may be in the frustum, and has not faded away.
bool inView(uint id) {
    if (knownInView) {
        return true;
    }
    vec4 sphere = sphereOf(id);
    return distanceSquaredOf(instances[id]) < field.fadeEnd * field.fadeEnd && inFrustum(sphere.xyz, sphere.w);
}

// An instance's bounding box. It runs from -1 to 1 along the axes.
Transform boxOf(uint id) {
    Instance instance = instances[id];
    uint model = modelOf(instance);
    Transform transform = transformOf(instance, id, field.exact);
    vec3 halfSize = models[model].boxHalfSize;
    mat3 axes = transform.axes;
    return Transform(mat3(axes[0] * halfSize.x, axes[1] * halfSize.y, axes[2] * halfSize.z),
            transform.origin + axes * models[model].boxCenter);
}
