#version 450
// A checker that is averaged over each pixel, and so never shimmers, lit and shadowed like everything else.

#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"
#include "flight/ground.glsl"

layout(location = 0) in vec3 ray;

layout(location = 0) out vec4 pixel;

// The integral of stripes that are 1 and -1 in turn, each one unit wide: a triangle wave.
vec2 stripesUpTo(vec2 point) {
    return 1.0 - abs(2.0 * fract(point * 0.5) - 1.0);
}

// The mean, from -1 to 1, of a checker of unit squares over a box. A checker is stripes along x times stripes along z.
float checker(vec2 point, vec2 box) {
    box = max(box, 1e-4);
    vec2 stripes = (stripesUpTo(point + box * 0.5) - stripesUpTo(point - box * 0.5)) / box;
    // Pixels cannot show stripes narrower than themselves. What a box lets through of those would be moire.
    stripes *= 1.0 - smoothstep(0.5, 1.0, box);
    return stripes.x * stripes.y;
}

void main() {
    // Derivatives run this shader for neighbours above the horizon too. The limit keeps those finite.
    vec3 fromEye = ray / max(-ray.y / ground.eye.y, 1e-7);
    vec2 place = ground.eye.xz + fromEye.xz;
    vec2 footprint = fwidth(fromEye.xz); // how much ground this pixel covers, along x and along z

    float squares = checker(place / ground.square, footprint / ground.square);
    float meadows = checker(place / ground.meadow, footprint / ground.meadow);
    vec3 color = mix(ground.dark, ground.light, 0.5 + 0.5 * squares + 0.2 * meadows);

    vec3 position = view.eye + fromEye;
    pixel = litGround(color, position);
}
