// The sky as a cube whose six faces lie in a texture, three across and two down.

// A face goes a little past its edges, so that filtering never reaches the next one.
const float FACE_MARGIN = 1.02;

// The point at `spot`, from -1 to 1 each way, on a face.
vec3 onFace(int face, vec2 spot) {
    vec3 point = vec3(face < 3 ? 1.0 : -1.0, spot);
    return face % 3 == 0 ? point : face % 3 == 1 ? point.zxy : point.yzx;
}

// The corners of a square from -1 to 1, as two triangles.
vec2 quadCorner(int vertex) {
    int corner = vertex % 6 < 3 ? vertex % 6 : vertex % 6 - 2;
    return vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
}

// The plane of the galaxy, along which the nebula and the stars gather.
const vec3 GALAXY_POLE = normalize(vec3(0.42, 0.9, 0.06));
