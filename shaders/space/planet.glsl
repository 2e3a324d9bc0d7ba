// The planet, one unit from the eye.

const vec3 PLANET = normalize(vec3(0.33, 0.05, -0.92));
const vec3 PLANET_AXIS = normalize(vec3(-0.24, 0.92, 0.2));
const float PLANET_RADIUS = 0.105;
const float RING_INNER = PLANET_RADIUS * 1.32;
const float RING_OUTER = PLANET_RADIUS * 2.25;
