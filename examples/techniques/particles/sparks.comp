#version 450
// One thread a spark. Sparks do not meet, so a thread can take all of its steps in a row.
#include "sparks.glsl"

layout(local_size_x = 64) in;

layout(set = 1, binding = 0) buffer Buffer {
    Spark sparks[];
};

const float STEP = 1.0 / 60.0;
const uint STEPS_A_LIFE = uint(LIFETIME * 60.0);

// From 0 to 1.
float random(inout uint seed) {
    seed = (seed ^ seed >> 16) * 0x9E3779B1u + 1u;
    seed = (seed ^ seed >> 15) * 0x85EBCA77u;
    return float(seed >> 8) / 16777216.0;
}

Spark born(uint id, uint step) {
    uint seed = id * 7919u + step;
    float angle = 2.0944 * float(id % 3u) + 1.5 * STEP * float(step) + 0.7 * random(seed);
    float spread = 0.6 + 1.9 * random(seed);
    vec3 velocity = vec3(spread * cos(angle), 8.0 + 3.0 * random(seed), spread * sin(angle));
    return Spark(vec3(0.0, 1.0, 0.0) + velocity * STEP * random(seed), LIFETIME, velocity);
}

void main() {
    uint id = gl_GlobalInvocationID.x;
    if (id >= count) {
        return;
    }
    Spark spark = sparks[id];
    for (uint step = firstStep; step < endStep; step++) {
        if (step % STEPS_A_LIFE == id / 3u % STEPS_A_LIFE) {
            spark = born(id, step);
        }
        spark.velocity.y -= 9.81 * STEP;
        spark.position += spark.velocity * STEP;
        spark.life -= STEP;
        if (spark.position.y < 0.0) {
            spark.position.y = 0.0;
            spark.velocity *= vec3(0.8, -0.35, 0.8);
        }
    }
    sparks[id] = spark;
}
