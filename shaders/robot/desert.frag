#version 450
// All that lies behind the robots: the ground at y = 0 with the show ring painted on it, far mesas and the sky.

#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"
#include "noise.glsl"

layout(location = 0) in vec3 ray;

layout(location = 0) out vec4 pixel;

const float TURN = 6.2831853;

// Display values.
const vec3 SAND = vec3(0.90, 0.66, 0.45);
const vec3 CREAM = vec3(0.97, 0.91, 0.80);
const vec3 TEAL = vec3(0.13, 0.55, 0.60);
const vec3 ORANGE = vec3(0.93, 0.44, 0.20);
const vec3 ROCK = vec3(0.74, 0.42, 0.40);
const vec3 ZENITH = vec3(0.24, 0.50, 0.82);

// How much of a pixel of some width lies where a signed distance is positive.
float covered(float signedDistance, float width) {
    return clamp(0.5 + signedDistance / width, 0.0, 1.0);
}

// From -1 to 1 and back in each unit, in straight lines.
float zigzag(float x) {
    return abs(fract(x) - 0.5) * 4.0 - 1.0;
}

// The ground's colour. A pixel covers `blur` of it along the radius from the origin, and `smear` across that.
vec3 ground(vec2 point, float blur, float smear) {
    float radius = length(point);
    float turns = atan(point.x, point.y + 1e-9) / TURN;

    // Drifts and ripples show the robot's speed. The ripples fade before they could shimmer.
    float drift = valueNoise(vec3(point * 0.45, 0.0));
    float ripple = zigzag(1.6 * point.y + 0.7 * point.x + 3.5 * drift) * max(0.0, 1.0 - 5.0 * (blur + smear));
    vec3 color = SAND * (0.95 + 0.08 * drift + 0.025 * ripple);

    float arc = TURN * radius / 4.0;
    color = mix(color, CREAM, covered(4.9 - radius, blur));
    color = mix(color, ORANGE, covered(4.8 - radius, blur) * covered(zigzag(turns * 24.0) * arc / 24.0, smear));
    color = mix(color, CREAM, covered(4.35 - radius, blur));
    float beam = covered(zigzag(turns * 12.0) * arc / 12.0, smear);
    color = mix(color, TEAL + 0.06 * beam, covered(4.25 - radius, blur));
    color = mix(color, ORANGE, covered(1.4 - radius, blur));
    return mix(color, CREAM, covered(1.25 - radius, blur));
}

// The slope up to a line of flat-topped hills, in a compass direction.
float skyline(float noise, float height) {
    return height * (0.45 * smoothstep(0.3, 0.62, noise) + 0.55 * smoothstep(0.56, 0.61, noise) + 0.1 * noise);
}

vec3 sky(vec3 direction) {
    float low = 1.0 - direction.y;
    float haze = low * low * low;
    vec3 color = mix(toLinear(ZENITH), view.fogColor, haze * haze * haze);
    color += 0.25 / (1.0 + 60.0 * (1.0 + dot(direction, view.key.direction))) * view.key.color;

    vec2 compass = normalize(direction.xz + 1e-9);
    float width = 1.0 / view.focalLength;
    vec3 rock = mix(view.fogColor, toLinear(ROCK), min(1.0, direction.y * 22.0));
    float far = skyline(valueNoise(vec3(compass * 9.0, 3.0)), 0.045);
    float crags = 0.07 * valueNoise(vec3(compass * 70.0, 0.0));
    float near = skyline(valueNoise(vec3(compass * 7.0, 8.0)) + crags - 0.06, 0.065);
    color = mix(color, mix(view.fogColor, rock, 0.45), covered(far - direction.y, 2.0 * width));
    return mix(color, rock, covered(near - direction.y, 2.0 * width));
}

void main() {
    vec3 direction = normalize(ray);
    float height = view.eye.y + view.anchor.y;
    vec3 position = view.eye + direction * height / max(-direction.y, 1e-4);
    vec2 point = position.xz + view.anchor.xz;

    // Derivatives are taken before the branch, where neighbouring pixels still run together.
    mat2 footprint = mat2(dFdx(position.xz), dFdy(position.xz));
    if (direction.y >= 0.0) {
        pixel = vec4(sky(direction), 1.0);
        return;
    }
    vec2 outward = normalize(point + 1e-9);
    float blur = length(outward * footprint) + 1e-6;
    float smear = length(vec2(outward.y, -outward.x) * footprint) + 1e-6;
    pixel = litGround(toLinear(ground(point, blur, smear)), position);
}
