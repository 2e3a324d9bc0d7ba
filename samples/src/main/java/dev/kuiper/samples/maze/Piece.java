package dev.kuiper.samples.maze;

import dev.kuiper.spatial.bounds.Box;

/** What can stand at a post, which is the south-west corner of a cell. North is -Z and east is +X. */
enum Piece {
    PILLAR(0, 0, 0.4f, 0.4f, 1.6f),
    SOUTH_WALL(2, 0, 1.6f, 0.25f, 1.3f),
    WEST_WALL(0, -2, 0.25f, 1.6f, 1.3f),
    PLINTH(0, 0, 1.2f, 1.2f, 0.9f),
    GOAL(2, -2, 1.19f, 1.19f, 3);

    /** From the post to the middle of the piece's foot. */
    final float east;

    final float south;

    private final float halfWidth;
    private final float halfDepth;
    private final float height;

    Piece(float east, float south, float halfWidth, float halfDepth, float height) {
        this.east = east;
        this.south = south;
        this.halfWidth = halfWidth;
        this.halfDepth = halfDepth;
        this.height = height;
    }

    /** Its box when the middle of its foot is at a spot on the floor. */
    Box boxAt(float x, float z) {
        return Box.between(x - halfWidth, 0, z + halfDepth, x + halfWidth, height, z - halfDepth);
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave memory, so any order will do.
    int bit() {
        return 1 << ordinal();
    }
}
