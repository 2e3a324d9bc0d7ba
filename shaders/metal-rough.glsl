// glTF's metal and roughness model under the three lights and the sky. Include lighting.glsl first.

// Of no direction, normalize() makes NaN, which would blacken the pixel. Morphs and flattening scales can leave a normal so.
vec3 unitOrZero(vec3 v) {
    return v * inversesqrt(dot(v, v) + 1e-37);
}

// GGX with height-correlated Smith masking, times pi and the cosine, so that it is in the units of diffuseLight.
vec3 microfacets(Light light, vec3 normal, vec3 toEye, vec3 headOn, float alpha) {
    vec3 halfway = unitOrZero(toEye - light.direction);
    float toLight = max(-dot(normal, light.direction), 0.0);
    float toViewer = max(dot(normal, toEye), 1e-3);
    float aligned = max(dot(normal, halfway), 0.0);
    float squared = alpha * alpha;
    float spread = aligned * aligned * (squared - 1.0) + 1.0;
    float masking = 0.5 / (toLight * sqrt(mix(toViewer * toViewer, 1.0, squared))
                         + toViewer * sqrt(mix(toLight * toLight, 1.0, squared)));
    vec3 fresnel = mix(headOn, vec3(1.0), pow(1.0 - clamp(dot(toEye, halfway), 0.0, 0.9999), 5.0));
    return toLinear(light.color) * fresnel * (squared / (spread * spread) * masking * toLight);
}

// The sky of sky.frag over a dim ground, as a surface of some roughness mirrors it.
vec3 skyAlong(vec3 direction, float roughness) {
    float low = 1.0 - max(direction.y, 0.0);
    vec3 above = mix(view.zenith, view.horizon, mix(pow(max(low, 1e-6), 6.0), 0.55, roughness));
    vec3 below = mix(view.horizon, vec3(dot(view.horizon, vec3(0.33))), 0.7) * (0.22 + 0.1 * direction.y);
    float blur = 0.02 + 1.2 * roughness * roughness;
    return mix(below, above, smoothstep(-blur, blur, direction.y));
}

// `openness` is how much of the light from all around arrives. The fill and back lights stand for some of that.
vec3 metalRoughLight(vec3 albedo, float metallic, float roughness, float openness, vec3 position, vec3 normal, float sunlight) {
    vec3 toEye = normalize(view.eye - position);
    vec3 headOn = mix(vec3(0.04), albedo, metallic);
    // A perfect mirror would show a light as a point that no pixel hits.
    float alpha = max(roughness * roughness, 0.01);

    vec3 around = diffuseLight(normal, 0.0);
    vec3 diffuse = diffuseLight(normal, sunlight) - (1.0 - openness) * around;
    float grazing = pow(1.0 - clamp(dot(normal, toEye), 0.0, 0.9999), 5.0) * (1.0 - roughness);
    vec3 mirrored = mix(headOn, vec3(1.0), grazing) * skyAlong(reflect(-toEye, normal), roughness);
    vec3 highlights = microfacets(view.fill, normal, toEye, headOn, alpha) + microfacets(view.back, normal, toEye, headOn, alpha);
    return albedo * (1.0 - metallic) * 0.96 * diffuse
         + openness * (mirrored + highlights)
         + sunlight * microfacets(view.key, normal, toEye, headOn, alpha);
}
