// The planet, one unit from the eye.

const vec3 PLANET = normalize(vec3(0.36, 0.15, -0.92));
const vec3 PLANET_AXIS = normalize(vec3(-0.28, 0.93, 0.1));
const float PLANET_RADIUS = 0.105;
const float RING_INNER = PLANET_RADIUS * 1.32;
const float RING_OUTER = PLANET_RADIUS * 2.25;
