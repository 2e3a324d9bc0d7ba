// Reads the depth pyramid of DepthPyramid.java: levels of farthest depths, one after another in a buffer. A cell of the
// first level covers 4x4 pixels. Each further level has half the cells each way, rounded up.

// The farthest depth in a rectangle of pixels, or a farther one.
float farthestIn(uvec2 first, uvec2 last) {
    uvec2 cells = (depthSize + 3u) / 4u;
    uint start = 0u;
    first /= 4u;
    last /= 4u;
    // Climb until the rectangle lies in 4x4 cells. The usual 2x2 is quicker, but reaches much farther past its edges.
    while (max(last.x - first.x, last.y - first.y) >= 4u) {
        start += cells.x * cells.y;
        cells = (cells + 1u) / 2u;
        first /= 2u;
        last /= 2u;
    }
    float farthest = 1.0;
    for (uint y = first.y; y <= last.y; y++) {
        for (uint x = first.x; x <= last.x; x++) {
            farthest = min(farthest, pyramid[start + y * cells.x + x]);
        }
    }
    return farthest;
}
