// Randomness from integers alone, so that every GPU gives the same values.

uint scramble(uint bits) {
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return bits ^ bits >> 16;
}

// From 0 to 1.
float random(uint seed) {
    return float(scramble(seed * 0x9E3779B1u + 1u) >> 8) / 16777216.0;
}

// Smooth noise from 0 to 1, with features about one unit across.
float valueNoise(vec3 point) {
    const uvec3 STEP = uvec3(0x27D4EB2Fu, 0x165667B1u, 0x3C6EF35Fu);
    uvec3 cell = uvec3(ivec3(floor(point))) * STEP;
    uvec4 near = cell.x + cell.y + cell.z + uvec4(0u, STEP.x, STEP.y, STEP.x + STEP.y);
    uvec4 far = near + STEP.z;
    near = (near ^ near >> 15) * 0x2C1B3C6Du;
    far = (far ^ far >> 15) * 0x2C1B3C6Du;

    vec3 t = smoothstep(0.0, 1.0, fract(point));
    vec4 square = mix(vec4(near >> 8), vec4(far >> 8), t.z);
    vec2 edge = mix(square.xy, square.zw, t.y);
    return mix(edge.x, edge.y, t.x) / 16777216.0;
}

// Layers of noise, each turned, twice as fine and about half as strong as the last. From 0 to 1.
float clouds(vec3 point, int layers) {
    const mat3 TURN = mat3(0.0, -1.6, -1.2, 1.6, 0.72, -0.96, 1.2, -0.96, 1.28);
    float sum = 0.0;
    float total = 0.0;
    float weight = 1.0;
    for (int layer = 0; layer < layers; layer++) {
        sum += weight * valueNoise(point);
        total += weight;
        weight *= 0.56;
        point = TURN * point + 3.1;
    }
    return sum / total;
}
