// XNA's three-light rig, a pixel at a time. Include view.glsl and color.glsl first.

float highlight(Light light, vec3 normal, vec3 toEye) {
    float facing = max(dot(normal, normalize(toEye - light.direction)), 0.0);
    facing *= facing;
    facing *= facing;
    facing *= facing;
    return facing * facing; // to the power of 16
}

// The linear colour of a surface at a position relative to the anchor.
vec3 shade(vec3 position, vec3 normal, vec3 albedo, float specular) {
    vec3 toEye = normalize(view.eye - position);
    float key = max(-dot(normal, view.key.direction), 0.0);
    float fill = max(-dot(normal, view.fill.direction), 0.0);
    float back = max(-dot(normal, view.back.direction), 0.0);

    vec3 diffuse = view.ambient + key * view.key.color + fill * view.fill.color + back * view.back.color;
    // A highlight fades out as its light sets.
    vec3 shine = min(4.0 * key, 1.0) * highlight(view.key, normal, toEye) * view.key.color
               + min(4.0 * back, 1.0) * highlight(view.back, normal, toEye) * view.back.color;
    // The rig's colours were meant to be added in display space, so add first and convert after.
    return albedo * toLinear(diffuse) + specular * toLinear(shine);
}

vec3 fogged(vec3 color, vec3 position) {
    float haze = clamp((distance(position, view.eye) - view.fogStart) / (view.fogEnd - view.fogStart), 0.0, 1.0);
    return mix(color, view.fogColor, haze);
}
