// What moving and drawing the sparks share.

struct Spark {
    vec3 position; // in the world
    float life;    // the seconds that it has left
    vec3 velocity;
};

layout(push_constant) uniform Sparks {
    uint count;
    uint firstStep;
    uint endStep;
};

const float LIFETIME = 4.0;
