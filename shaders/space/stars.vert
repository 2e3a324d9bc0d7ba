#version 450
// One small triangle for each star, around the disc that it lights. Star 0 is the sun.

#include "view.glsl"
#include "noise.glsl"
#include "space/sky.glsl"

layout(location = 0) out vec2 spot;
layout(location = 1) out vec4 light; // colour, and how tight its core is

void main() {
    uint star = uint(gl_VertexIndex / 3);
    float height = random(4u * star) * 2.0 - 1.0;
    float around = random(4u * star + 1u) * 6.2831853;
    vec3 direction = vec3(sqrt(1.0 - height * height) * vec2(cos(around), sin(around)), height);
    direction -= GALAXY_POLE * dot(direction, GALAXY_POLE) * (star % 2u == 0u ? 0.75 : 0.0);

    float brightness = pow(random(4u * star + 2u), 7.0);
    float pixels = (1.6 + 2.6 * brightness) * max(1.0, view.size.y / 900.0);
    light = vec4(mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.82, 0.62), random(4u * star + 3u)) * (0.16 + 1.5 * brightness), 3.0);
    if (star == 0u) {
        direction = -view.key.direction;
        pixels = 0.3 * view.focalLength;
        light = vec4(2.4, 1.7, 1.05, 220.0);
    }

    int corner = gl_VertexIndex % 3;
    spot = corner == 0 ? vec2(0.0, 2.0) : vec2(corner == 1 ? -sqrt(3.0) : sqrt(3.0), -1.0);
    gl_Position = infinitelyFar(direction);
    gl_Position.xy += spot * pixels * 2.0 / view.size * gl_Position.w;
}
