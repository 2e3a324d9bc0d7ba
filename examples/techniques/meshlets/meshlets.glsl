// What the task and the mesh shader share.

const uint MOST_VERTICES = 64;
const uint MOST_TRIANGLES = 96;
const uint TASK_GROUP = 32;

struct Meshlet {
    vec3 center; // of its bounding sphere
    float radius;
    vec3 coneAxis;    // all its triangles' normals lie in a cone around this
    float coneCutoff; // the sine of that cone's half angle
    uint firstVertex;
    uint vertexCount;
    uint firstCorner;
    uint triangleCount;
};

layout(set = 1, binding = 0) readonly buffer Meshlets {
    Meshlet meshlets[];
};

layout(push_constant) uniform Knots {
    uint meshletCount;
    bool testCones;
};

// What one group of task shaders hands to the mesh shaders that it starts.
struct Payload {
    uint knot;
    uint meshlets[TASK_GROUP];
};

// The knots stand in a triangle, with the first at its tip. The place is relative to the anchor.
vec3 placeOf(uint knot) {
    float row = floor(sqrt(float(knot) + 0.5));
    return vec3(9.0 * (float(knot) - row * (row + 1.0)), 0.0, -11.0 * row) - view.anchor;
}

mat3 turnOf(uint knot) {
    float angle = 0.3 * view.seconds + float(knot);
    return mat3(cos(angle), 0.0, -sin(angle), 0.0, 1.0, 0.0, sin(angle), 0.0, cos(angle));
}
