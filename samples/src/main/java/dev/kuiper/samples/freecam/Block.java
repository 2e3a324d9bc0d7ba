package dev.kuiper.samples.freecam;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A block of the town: two square cells, with streets all round. Blocks lie in a herringbone, so every street ends at
 * a row of houses after three cells. {@code shaders/town/plan.glsl} is the twin of this.
 *
 * @param column its first cell along X
 * @param row its first cell along Z
 */
record Block(int column, int row) {
    /** The side of a cell, between the middles of two streets. */
    static final float CELL = 24;

    /** Where column 0 starts. It puts the camera's start just before a crossing. */
    static final float ORIGIN_X = -13;

    /** At least {@code count} blocks, from the middle of the town outwards. */
    static List<Block> nearest(int count) {
        int reach = (int) Math.sqrt(2 * count / Math.PI) + 4;
        List<Block> blocks = new ArrayList<>();
        for (int row = -reach; row <= reach; row++) {
            for (int column = -reach; column <= reach; column++) {
                int phase = (column - row) & 3;
                if (phase == 0 || phase == 3) {
                    blocks.add(new Block(column, row));
                }
            }
        }
        blocks.sort(Comparator.comparingInt(Block::remoteness));
        return blocks;
    }

    /** The one whose cells hold a point. */
    static Block at(double x, double z) {
        int column = (int) Math.floor((x - ORIGIN_X) / CELL);
        int row = (int) Math.floor(z / CELL);
        int phase = (column - row) & 3;
        return new Block(phase == 1 ? column - 1 : column, phase == 2 ? row - 1 : row);
    }

    float middleX() {
        return ORIGIN_X + column * CELL + columns() * CELL / 2;
    }

    float middleZ() {
        return row * CELL + rows() * CELL / 2;
    }

    /** Whether its second cell follows along X, and not along Z. */
    boolean liesAlongX() {
        return ((column - row) & 3) == 0;
    }

    /** Its cells along X. */
    int columns() {
        return liesAlongX() ? 2 : 1;
    }

    /** Its cells along Z. */
    int rows() {
        return 3 - columns();
    }

    /** The squared distance from the middle of the town to its own, in half cells. */
    int remoteness() {
        int x = 2 * column + columns();
        int z = 2 * row + rows();
        return x * x + z * z;
    }

    /** One block in thirteen has a garden in place of houses. */
    boolean isGarden() {
        return (3 * Math.abs(column + 7) + 5 * Math.abs(row - 1)) % 13 == 9;
    }
}
