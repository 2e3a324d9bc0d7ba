#version 450
// Cobbles, crossings, kerbs, flagstones and grass. Each pattern fades to its mean as it shrinks below a pixel.

#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"
#include "noise.glsl"
#include "town/plan.glsl"

layout(constant_id = 0) const bool STREETS = true;

layout(location = 0) out vec4 pixel;

// In display space.
const vec3 COBBLE = vec3(0.60, 0.57, 0.56);
const vec3 FLAGSTONE = vec3(0.85, 0.77, 0.66);
const vec3 SLATE = vec3(0.68, 0.70, 0.74); // neutral in the sun, for the viewer
const vec3 KERBSTONE = vec3(0.88, 0.87, 0.84);
const vec3 PAINT = vec3(0.97, 0.95, 0.89);
const vec3 GRASS = vec3(0.49, 0.67, 0.31);

// How much of a pixel of some width has a value above 0.
float above(float value, float width) {
    return clamp(value / (width + 1e-6) + 0.5, 0.0, 1.0);
}

// What stones in staggered courses multiply a colour by. `blur` is the size of a pixel on the ground.
vec3 stones(vec2 point, vec2 blur, vec2 size, float joint, float variety) {
    vec2 grid = point / size;
    grid.y += 0.5 * floor(grid.x);
    ivec2 stone = ivec2(floor(grid));
    uint bits = scramble(uint(stone.x * 7919 + stone.y * 104729));
    vec2 luck = vec2(bits & 255u, bits >> 24) / 255.0 - 0.5;

    // The distance from the stone's rounded edge, in stones.
    vec2 past = max(abs(fract(grid) - 0.5) - (0.5 - 4.0 * joint), 0.0);
    float edge = 3.0 * joint - length(past);
    float width = max(blur.x / size.x, blur.y / size.y);
    float face = mix(0.72, 1.0, above(edge, width + 0.6 * joint));
    vec3 own = 1.0 + variety * (luck.x + luck.y * vec3(0.35, 0.0, -0.35));
    face = mix(face, 1.0 - 1.2 * joint, smoothstep(0.25, 0.9, width));
    return face * mix(own, vec3(1.0), smoothstep(0.6, 2.5, width));
}

// Zebra stripes across every other cell's stretch of street. x is along the street.
float crossing(vec2 point, vec2 blur) {
    float along = 1.4 - abs(mod(point.x, 2.0 * town.cell) - 16.1);
    float stripe = abs(fract(point.y) - 0.5) - 0.25;
    return above(along, blur.x) * mix(above(stripe, blur.y), 0.5, smoothstep(0.3, 0.8, blur.y));
}

void main() {
    // The kerb has no triangles. The ray meets the pavement's height first and the street's after. If it is over the
    // road at the first and under the pavement at the second, it has hit the kerb's face.
    vec3 ray = rayThrough(2.0 * gl_FragCoord.xy / view.size - 1.0);
    float height = view.eye.y + view.anchor.y - town.level;
    vec3 fall = ray / max(-ray.y, 1e-6);
    vec3 position = view.eye + fall * height;
    vec3 raised = view.eye + fall * max(height - town.kerb, 0.0);
    vec2 shift = view.anchor.xz - vec2(town.originX, 0.0);
    vec2 low = position.xz + shift;
    vec2 high = raised.xz + shift;
    vec2 blur = fwidth(low);

    vec3 slabs = stones(high, blur, vec2(0.5, 0.7), 0.016, 0.09);
    vec3 color = SLATE * slabs;
    if (STREETS) {
        Block block = blockAt(high);
        float below = blockAt(low).inside;
        float width = fwidth(block.inside);

        vec3 cobbles = stones(low, blur, vec2(0.18, 0.22), 0.06, 0.17);
        float paint = max(crossing(low, blur), crossing(low.yx, blur.yx)) * above(-below - 0.8, width);
        vec3 road = mix(COBBLE * cobbles, PAINT * (0.6 + 0.4 * cobbles), paint);
        road *= 1.0 - 0.14 * above(below + 0.32, width);
        road = mix(road, 0.66 * KERBSTONE, above(below, width));

        vec2 wave = abs(fract(high.yx / 53.0 + abs(fract(high / 83.0) - 0.5)) - 0.5);
        vec3 grass = GRASS + (wave.x + wave.y - 0.5) * vec3(0.13, 0.07, 0.02);
        color = mix(KERBSTONE, FLAGSTONE * slabs, above(block.inside - 0.2, width));
        color = mix(color, grass, block.built && !block.garden ? 0.0 : above(block.inside - 2.2, width));

        float paved = above(block.inside, width);
        float outskirts = length(low) - town.cell * (0.5 * sqrt(float(town.remoteness)) + 1.5);
        color = mix(mix(road, color, paved), grass, smoothstep(0.0, 6.0, outskirts));
        position = mix(position, raised, paved);
    }

    pixel = litGround(toLinear(color), position);
}
