// Morphs and skins a vertex. Skinning.java is its twin on the CPU. Include field.glsl and part.glsl first.

// The matrices and morph weights of a field's models: one frame for a pose, and many for a clip. Palettes.java writes this.
layout(set = 1, binding = 3) readonly buffer Palettes {
    vec4 palettes[];
};

// What only some meshes have. MeshExtras.java writes this.
layout(set = 3, binding = 0) readonly buffer MeshExtras {
    int firstVertex;
    uint vertexCount;
    uint morphCount;
    uvec4 words[]; // three a vertex, and then one a vertex for each morph target
} extras;

uint vertexIndex() {
    return uint(gl_VertexIndex - extras.firstVertex);
}

vec2 secondUv() {
    return uintBitsToFloat(uvec2(extras.words[3u * vertexIndex()].w, extras.words[3u * vertexIndex() + 1u].w));
}

mat3x4 matrixAt(uint at) {
    return mat3x4(palettes[at], palettes[at + 1u], palettes[at + 2u]);
}

// Morphs a position and a normal, and returns the rows that take them to the model's space.
mat3x4 animate(Instance instance, inout vec3 position, inout vec3 normal) {
    // An animated part has no matrix of its own. In its place are the numbers that Palettes.java gives.
    uvec2 offsets = uvec2(part.rows[0].xy); // in a frame, of its matrices and of its weights
    uvec3 frames = uvec3(part.rows[1].xyz); // their size, their number, and the one at phase 0
    uint phase = 255u - (instance.color >> 24);
    uint frame = (frames.z + (phase * frames.y >> 8)) % frames.y * frames.x;

    uint vertex = vertexIndex();
    if (SKINNED || MORPHED) {
        position = uintBitsToFloat(extras.words[3u * vertex].xyz);
        normal = uintBitsToFloat(extras.words[3u * vertex + 1u].xyz);
    }
    if (MORPHED) {
        for (uint morph = 0u; morph < extras.morphCount; morph++) {
            float weight = palettes[frame + offsets.y + morph / 4u][morph % 4u];
            if (weight != 0.0) {
                uvec4 offset = extras.words[(3u + morph) * extras.vertexCount + vertex];
                position += weight * uintBitsToFloat(offset.xyz);
                normal += weight * 2.0 * unpackSnorm4x8(offset.w).xyz;
            }
        }
    }
    if (!SKINNED) {
        return matrixAt(frame + offsets.x);
    }
    uvec4 hold = extras.words[3u * vertex + 2u];
    uvec4 bones = frame + offsets.x + 3u * uvec4(hold.x & 0xFFFFu, hold.x >> 16, hold.y & 0xFFFFu, hold.y >> 16);
    vec4 weights = vec4(unpackUnorm2x16(hold.z), unpackUnorm2x16(hold.w));
    weights /= max(dot(weights, vec4(1.0)), 1e-9);
    return weights.x * matrixAt(bones.x) + weights.y * matrixAt(bones.y)
         + weights.z * matrixAt(bones.z) + weights.w * matrixAt(bones.w);
}
