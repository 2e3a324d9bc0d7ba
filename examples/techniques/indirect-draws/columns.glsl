// A square of columns around the origin. Each is known by its id alone.

layout(push_constant) uniform Columns {
    uint count;
    bool testFrustum;
};

// The middle of a column's top, relative to the anchor.
vec3 topOf(uint id) {
    uint side = uint(ceil(sqrt(float(count))));
    vec2 place = vec2(id % side, id / side) - float(side / 2u);
    float wave = sin(0.31 * place.x + view.seconds) * cos(0.23 * place.y - 0.6 * view.seconds);
    return vec3(place.x, 1.4 * wave, place.y) - view.anchor;
}

uint shapeOf(uint id) {
    return (id * 2654435761u >> 16) % 3u;
}
