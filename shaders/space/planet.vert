#version 450
// A rectangle that faces the eye and just holds the planet and its rings.

#include "view.glsl"
#include "space/sky.glsl"
#include "space/planet.glsl"

layout(location = 0) out vec3 ray;

void main() {
    vec3 across = normalize(cross(PLANET, PLANET_AXIS));
    vec2 corner = quadCorner(gl_VertexIndex) * vec2(RING_OUTER, PLANET_RADIUS) * 1.08;
    ray = PLANET + corner.x * across + corner.y * cross(across, PLANET);
    gl_Position = infinitelyFar(ray);
}
