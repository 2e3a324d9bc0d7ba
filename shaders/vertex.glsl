// Places a vertex of a part of an instance, relative to the anchor. Include field.glsl and part.glsl first. Each field's
// pipelines do only what that field needs: most neither wrap nor tumble, and only a scene's have exact transforms.

vec4 turnOf(Instance instance, uint id) {
    if (ADRIFT) {
        return rotationOf(instance, id);
    }
    return normalize(placedRotationOf(instance));
}

vec3 placeVertex(Instance instance, uint id, vec3 meshPosition) {
    if (EXACT) {
        Transform transform = transformOf(instance, id, true);
        return transform.origin + transform.axes * meshPosition;
    }
    vec3 scaled = (vec4(meshPosition, 1.0) * part.rows) * scaleOf(instance);
    if (ADRIFT) {
        vec3 offset = offsetOf(instance);
        return offset + rotate(turnOf(instance, id), scaled * fadeAt(offset));
    }
    return instance.position - field.anchor + rotate(turnOf(instance, id), scaled);
}
