#version 450
// A lawn that is mown in squares, one for each cell, and the paving of the court.

#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"

// In world units. The court starts a cell and a half behind the origin.
layout(constant_id = 0) const int CELL = 4;
layout(constant_id = 1) const int COURT_WIDTH = 28;
layout(constant_id = 2) const int COURT_DEPTH = 20;

layout(location = 0) in vec3 position;

layout(location = 0) out vec4 pixel;

// 0 and 1 in squares of side 1, blurred over a pixel so that far squares do not shimmer.
float checker(vec2 point, vec2 pixelSize) {
    vec2 wave = clamp((abs(fract(point * 0.5 - 0.25) - 0.5) * 4.0 - 1.0) / pixelSize, -1.0, 1.0);
    return 0.5 + 0.5 * wave.x * wave.y;
}

void main() {
    float cell = float(CELL);
    vec2 spot = position.xz + view.anchor.xz - vec2(0.5, 1.5) * cell; // from a corner of a cell
    vec2 pixelSize = fwidth(position.xz) / cell;
    vec2 court = vec2(COURT_WIDTH, COURT_DEPTH);
    bool paved = all(lessThan(abs(spot + 0.5 * vec2(cell, court.y)), 0.5 * court));

    float squares = paved ? 2.0 : 1.0;
    float shade = checker(spot / cell * squares, pixelSize * squares);
    vec3 albedo = paved ? mix(vec3(0.04, 0.062, 0.11), vec3(0.05, 0.076, 0.132), shade)
                        : mix(vec3(0.085, 0.2, 0.06), vec3(0.11, 0.245, 0.07), shade);

    pixel = litGround(albedo, position);
}
