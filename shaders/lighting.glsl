// XNA's three-light rig, a pixel at a time. Include view.glsl and color.glsl first.

float highlight(Light light, vec3 normal, vec3 toEye) {
    float facing = max(dot(normal, normalize(toEye - light.direction)), 0.0);
    facing *= facing;
    facing *= facing;
    facing *= facing;
    return facing * facing; // to the power of 16
}

// The rig's colours were meant to be added in display space, so both of these add first and convert after.

vec3 diffuseLight(vec3 normal) {
    float key = max(-dot(normal, view.key.direction), 0.0);
    float fill = max(-dot(normal, view.fill.direction), 0.0);
    float back = max(-dot(normal, view.back.direction), 0.0);
    return toLinear(view.ambient + key * view.key.color + fill * view.fill.color + back * view.back.color);
}

vec3 specularLight(vec3 position, vec3 normal) {
    vec3 toEye = normalize(view.eye - position);
    // A highlight fades out as its light sets.
    float key = clamp(-4.0 * dot(normal, view.key.direction), 0.0, 1.0) * highlight(view.key, normal, toEye);
    float back = clamp(-4.0 * dot(normal, view.back.direction), 0.0, 1.0) * highlight(view.back, normal, toEye);
    return toLinear(key * view.key.color + back * view.back.color);
}
