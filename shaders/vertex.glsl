// Places a vertex of a part of an instance, relative to the anchor. Include field.glsl and part.glsl first. Each field's
// pipelines do only what that field needs: most neither wrap nor tumble, and only a scene's have exact transforms.

#include "animation.glsl"

vec4 turnOf(Instance instance, uint id) {
    if (ADRIFT) {
        return rotationOf(instance, id);
    }
    return normalize(placedRotationOf(instance));
}

// Turns normals as the inverse transpose does, but for their length, and exists for a flattened object too.
mat3 cofactors(mat3 m) {
    m *= inversesqrt(dot(m[0], m[0]) + dot(m[1], m[1]) + dot(m[2], m[2]) + 1e-30);
    mat3 turned = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return dot(m[0], turned[0]) < 0.0 ? -turned : turned;
}

// `rows` lead from the mesh to the model: the part's own, or those that animate() gave.
vec3 placeVertex(Instance instance, uint id, vec3 meshPosition, mat3x4 rows) {
    if (EXACT) {
        Transform transform = transformOf(instance, id, true);
        return transform.origin + transform.axes * meshPosition;
    }
    vec3 scaled = (vec4(meshPosition, 1.0) * rows) * scaleOf(instance);
    if (ADRIFT) {
        vec3 offset = offsetOf(instance);
        return offset + rotate(turnOf(instance, id), scaled * fadeAt(offset));
    }
    return instance.position - field.anchor + rotate(turnOf(instance, id), scaled);
}
