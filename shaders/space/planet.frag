#version 450
// Traces a ray against a sphere and a flat ring, each of which shades the other.

#include "view.glsl"
#include "noise.glsl"
#include "space/planet.glsl"

layout(location = 0) in vec3 ray;

layout(location = 0) out vec4 pixel;

// How much of the light the rings stop, at a distance from the planet's centre.
float ringOpacity(float radius) {
    float across = (radius - RING_INNER) / (RING_OUTER - RING_INNER);
    float grooves = 0.62 + 0.16 * sin(across * 23.0) + 0.1 * sin(across * 57.0 + 1.0);
    float gap = smoothstep(0.015, 0.04, abs(across - 0.64));
    return grooves * gap * smoothstep(0.0, 0.1, across) * (1.0 - smoothstep(0.94, 1.0, across));
}

vec3 surface(vec3 normal, vec3 toSun, float rim) {
    float latitude = dot(normal, PLANET_AXIS) + 0.05 * valueNoise(normal * 7.0);
    float belts = 0.5 + 0.3 * sin(latitude * 17.0) + 0.2 * sin(latitude * 41.0 + 2.0);
    vec3 albedo = mix(vec3(0.52, 0.24, 0.12), vec3(0.86, 0.66, 0.44), belts);

    vec3 point = normal * PLANET_RADIUS;
    float toRings = -dot(point, PLANET_AXIS) / dot(toSun, PLANET_AXIS);
    float shadow = toRings > 0.0 ? ringOpacity(length(point + toSun * toRings)) : 0.0;
    float sun = smoothstep(-0.06, 0.9, dot(normal, toSun));
    return albedo * (sun * (1.0 - 0.8 * shadow) * 0.8 + vec3(0.006, 0.01, 0.028)) + vec3(0.16, 0.24, 0.42) * rim * (sun + 0.04);
}

void main() {
    vec3 direction = normalize(ray);
    vec3 toSun = -view.key.direction;

    float along = dot(direction, PLANET);
    float miss = length(direction * along - PLANET);
    float depth = sqrt(max(PLANET_RADIUS * PLANET_RADIUS - miss * miss, 0.0));
    float cover = clamp((PLANET_RADIUS - miss) * view.focalLength + 0.5, 0.0, 1.0);
    vec4 globe = vec4(0.0);
    if (cover > 0.0) {
        vec3 normal = normalize(direction * (along - depth) - PLANET);
        float rim = 1.0 - depth / PLANET_RADIUS;
        globe = vec4(surface(normal, toSun, rim * rim * rim), 1.0) * cover;
    }

    float toRings = dot(PLANET, PLANET_AXIS) / dot(direction, PLANET_AXIS);
    vec3 onRings = direction * clamp(toRings, 0.0, 2.0) - PLANET;
    float behind = min(dot(onRings, toSun), 0.0);
    float lit = smoothstep(0.96, 1.04, length(onRings - toSun * behind) / PLANET_RADIUS);
    vec4 rings = vec4(vec3(0.56, 0.45, 0.35) * (0.03 + lit * 0.8), 1.0) * ringOpacity(length(onRings));

    pixel = toRings < along ? rings + globe * (1.0 - rings.a) : globe + rings * (1.0 - globe.a);
}
