#version 450
// Paints the nebula's texture, once. It holds the square root of the light, which keeps dark gradients smooth in 8 bits.

#include "noise.glsl"
#include "space/sky.glsl"

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

void main() {
    vec2 tile = uv * vec2(3.0, 2.0);
    vec3 ray = normalize(onFace(int(tile.x) + 3 * int(tile.y), (fract(tile) * 2.0 - 1.0) * FACE_MARGIN));

    float swirl = clouds(ray * 2.2 + 11.0, 3);
    float gas = clouds(ray * 3.4 + swirl * 1.7, 6);
    float dust = clouds(ray * 5.5 - swirl * 2.0 + 40.0, 5);
    float latitude = dot(ray, GALAXY_POLE) + (swirl - 0.5) * 0.5;
    float band = exp(-latitude * latitude * 11.0);

    float glow = smoothstep(0.3, 0.85, gas) * (0.12 + band);
    vec3 hue = mix(vec3(0.03, 0.20, 0.36), vec3(0.36, 0.06, 0.27), smoothstep(0.35, 0.65, swirl + 0.35 * ray.x));
    vec3 light = hue * glow * 0.75 + vec3(0.75, 0.42, 0.26) * pow(glow, 3.5) * 0.55 + vec3(0.010, 0.014, 0.045) * band;
    light *= 1.0 - 0.88 * smoothstep(0.48, 0.68, dust) * band;
    light += vec3(0.0016, 0.0022, 0.0065);

    float dither = (random(uint(gl_FragCoord.x) + 4096u * uint(gl_FragCoord.y)) - 0.5) / 255.0;
    pixel = vec4(sqrt(light) + dither, 1.0);
}
