// The town's plan, the twin of Block.java and Streets.java. Paving.java pushes its numbers.

layout(push_constant) uniform Town {
    float level;    // the street's height
    float kerb;     // how much higher the pavement is
    float cell;
    float originX;
    int remoteness; // of the last block that is built
} town;

const float HALF_ROAD = 3.3;
const float CORNER = 2.0; // the kerb's radius

struct Block {
    float inside; // how far a point is inside the kerb; negative in the road
    bool built;
    bool garden;
};

// The block of a point, which is measured from the corner of cell (0, 0).
Block blockAt(vec2 point) {
    ivec2 cell = ivec2(floor(point / town.cell));
    int phase = (cell.x - cell.y) & 3;
    ivec2 first = cell - ivec2(phase == 1, phase == 2);
    ivec2 cells = phase < 2 ? ivec2(2, 1) : ivec2(1, 2);
    vec2 middle = vec2(2 * first + cells);

    vec2 past = abs(point - middle * town.cell / 2.0) - (vec2(cells) * town.cell / 2.0 - HALF_ROAD - CORNER);
    float inside = CORNER - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
    float draw = float(3 * abs(first.x + 7) + 5 * abs(first.y - 1));
    return Block(inside, dot(middle, middle) <= float(town.remoteness), int(mod(draw + 0.5, 13.0)) == 9);
}
