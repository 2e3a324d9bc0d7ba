// Makes one level of the depth pyramid: each cell takes the farthest of a square of the level below. The file that
// includes this defines SQUARE and depthAt.

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    ivec2 cells = (level.sourceSize + SQUARE - 1) / SQUARE;
    if (cell.x >= cells.x || cell.y >= cells.y) {
        return;
    }
    float farthest = 1.0;
    for (int y = 0; y < SQUARE; y++) {
        for (int x = 0; x < SQUARE; x++) {
            // At an odd edge the square overhangs, and reads the last row or column twice.
            farthest = min(farthest, depthAt(min(cell * SQUARE + ivec2(x, y), level.sourceSize - 1)));
        }
    }
    pyramid[level.start + cell.y * cells.x + cell.x] = farthest;
}
