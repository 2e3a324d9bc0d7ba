// XNA's three-light rig, a pixel at a time. Include view.glsl and color.glsl first.

float highlight(Light light, vec3 normal, vec3 toEye) {
    float facing = max(dot(normal, normalize(toEye - light.direction)), 0.0);
    facing *= facing;
    facing *= facing;
    facing *= facing;
    return facing * facing; // to the power of 16
}

layout(set = 0, binding = 1) uniform sampler2DShadow shadowMap;

// How much of the key light reaches a surface, from 0 to 1. Shadows fade out at the edge of their ball.
float sunlightAt(vec3 position, vec3 normal) {
    // Stepping off the surface keeps it from shading itself.
    vec3 lifted = position + (normal * 1.6 - view.key.direction * 0.6) * view.shadowTexel;
    vec3 spot = (view.sunViewProjection * vec4(lifted, 1.0)).xyz;
    float lit = textureLod(shadowMap, vec3(spot.xy * 0.5 + 0.5, spot.z), 0.0);
    vec3 inBall = spot * view.toShadowBall.w + view.toShadowBall.xyz;
    float edge = max(max(abs(inBall.x), abs(inBall.y)), 1.0 - inBall.z);
    return max(lit, smoothstep(0.85, 1.0, edge));
}

// The same for a mesh. Its level of detail may lie a pixel below the one in the shadow map, which must not shade it.
float sunlightOnMesh(vec3 position, vec3 normal) {
    return sunlightAt(position + (normal - view.key.direction) * (length(position) / view.focalLength), normal);
}

// The rig's colours were meant to be added in display space, so both of these add first and convert after.

vec3 diffuseLight(vec3 normal, float sunlight) {
    float key = sunlight * max(-dot(normal, view.key.direction), 0.0);
    float fill = max(-dot(normal, view.fill.direction), 0.0);
    float back = max(-dot(normal, view.back.direction), 0.0);
    return toLinear(view.ambient + key * view.key.color + fill * view.fill.color + back * view.back.color);
}

vec3 specularLight(vec3 position, vec3 normal, float sunlight) {
    vec3 toEye = normalize(view.eye - position);
    // A highlight fades out as its light sets.
    float key = clamp(-4.0 * dot(normal, view.key.direction), 0.0, 1.0) * highlight(view.key, normal, toEye);
    float back = clamp(-4.0 * dot(normal, view.back.direction), 0.0, 1.0) * highlight(view.back, normal, toEye);
    return toLinear(sunlight * key * view.key.color + back * view.back.color);
}

// Level ground of a linear colour, lit, shadowed and hazed.
vec4 litGround(vec3 albedo, vec3 position) {
    const vec3 UPWARD = vec3(0.0, 1.0, 0.0);
    vec3 lit = albedo * diffuseLight(UPWARD, sunlightAt(position, UPWARD));
    return vec4(mix(lit, view.fogColor, hazeAt(position)), 1.0);
}
