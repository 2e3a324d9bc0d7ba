package dev.kuiper.samples.maze;

import dev.kuiper.render.draw.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where everything stands: an open court around the origin, whose gate leads north into a maze with the goal at its far
 * side. The origin is the middle of a cell in the second row. A cell has the number of the post at its south-west corner, and costs two bytes.
 */
final class Plan {
    /** The distance between cells. */
    static final int CELL = 4;

    static final int COURT_COLUMNS = 7;
    static final int COURT_ROWS = 5;

    /** A side of n cells has n + 1 posts, and a perfect maze has as many walls as posts. Each must fit in a field. */
    private static final int MOST_CELLS_A_SIDE = (int) Math.sqrt(Field.MOST_INSTANCES) - 1;

    private static final Piece[] PIECES = Piece.values();

    // The ways out of a cell. Flipping the lowest bit gives the opposite one.
    private static final byte NORTH = 0;
    private static final byte SOUTH = 1;
    private static final byte EAST = 2;
    private static final byte WEST = 3;
    private static final byte UNVISITED = 4;
    /** The way out of the goal, and of the posts along the north and east edges, which have no cell. */
    private static final byte NOWHERE = 5;

    private final int columns;
    private final int rows;
    /** For each post, a bit for each piece that stands there. */
    private final byte[] pieces;
    /** For each cell, the way out that leads to the goal. */
    private final byte[] ways;

    private final int goal;

    /** A maze of about {@code cells} cells, and never less than the court and two rows. */
    Plan(int cells, long seed) {
        // An odd number of columns has a middle one for the gate.
        columns = Math.min(MOST_CELLS_A_SIDE, Math.max(COURT_COLUMNS, (int) Math.sqrt(cells) | 1));
        rows = Math.min(MOST_CELLS_A_SIDE, Math.max(COURT_ROWS + 2, Math.round((float) cells / columns)));
        pieces = new byte[post(columns, rows) + 1];
        ways = new byte[pieces.length];
        goal = post(columns / 2, rows - 1);

        closeEveryCell();
        clearCourt();
        carve(new SplittableRandom(seed));
        put(Piece.GOAL, goal, true);
    }

    private void closeEveryCell() {
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int post = post(column, row);
                put(Piece.PILLAR, post, true);
                put(Piece.SOUTH_WALL, post, column < columns);
                put(Piece.WEST_WALL, post, row < rows);
                ways[post] = column < columns && row < rows ? UNVISITED : NOWHERE;
            }
        }
    }

    private void clearCourt() {
        int middle = columns / 2;
        int first = middle - COURT_COLUMNS / 2;
        for (int row = 0; row < COURT_ROWS; row++) {
            for (int column = first; column < first + COURT_COLUMNS; column++) {
                int cell = post(column, row);
                put(Piece.PILLAR, cell, row == 0 || column == first);
                put(Piece.SOUTH_WALL, cell, row == 0);
                put(Piece.WEST_WALL, cell, column == first);
                ways[cell] = column == middle ? NORTH : column < middle ? EAST : WEST;
            }
        }
        open(post(middle, COURT_ROWS - 1), NORTH);
        put(Piece.PLINTH, post(middle - 1, 2), true);
        put(Piece.PLINTH, post(middle + 2, 2), true);
    }

    /**
     * A depth-first walk from the goal, which opens a wall into each new cell. The way back that it leaves in each cell
     * serves as its stack, and afterwards as the solution.
     */
    private void carve(SplittableRandom random) {
        byte[] choices = new byte[4];
        ways[goal] = NOWHERE;
        int cell = goal;
        while (true) {
            int count = 0;
            for (byte way = NORTH; way <= WEST; way++) {
                int next = beyond(cell, way);
                if (next >= 0 && ways[next] == UNVISITED) {
                    choices[count++] = way;
                }
            }
            if (count > 0) {
                byte way = choices[random.nextInt(count)];
                open(cell, way);
                cell = beyond(cell, way);
                ways[cell] = (byte) (way ^ 1);
            } else if (cell == goal) {
                return;
            } else {
                cell = towardsGoal(cell);
            }
        }
    }

    private void open(int cell, byte way) {
        boolean northOrSouth = way == NORTH || way == SOUTH;
        put(northOrSouth ? Piece.SOUTH_WALL : Piece.WEST_WALL, Math.max(cell, beyond(cell, way)), false);
    }

    private int beyond(int cell, byte way) {
        return switch (way) {
            case NORTH -> cell + columns + 1;
            case SOUTH -> cell - columns - 1;
            case EAST -> cell + 1;
            case WEST -> cell - 1;
            default -> cell;
        };
    }

    private void put(Piece piece, int post, boolean stands) {
        pieces[post] = (byte) (stands ? pieces[post] | piece.bit() : pieces[post] & ~piece.bit());
    }

    private int post(int column, int row) {
        return row * (columns + 1) + column;
    }

    int cells() {
        return columns * rows;
    }

    /** The cell with the goal. */
    int goal() {
        return goal;
    }

    /** The next cell on the way to the goal. From the goal, that is the goal. */
    int towardsGoal(int cell) {
        return beyond(cell, ways[cell]);
    }

    /** The cell under a point of the maze. */
    int cellAt(Vector3dc point) {
        return post(column(point.x()), row(point.z()));
    }

    /** Stores the middle of a cell's floor in {@code dest}, and returns it. */
    Vector3d middle(int cell, Vector3d dest) {
        return dest.set(x(cell) + CELL / 2.0, 0, z(cell) - CELL / 2.0);
    }

    /** The posts at which a piece stands, in rising order. */
    int[] posts(Piece piece) {
        return IntStream.range(0, pieces.length)
                .filter(post -> (pieces[post] & piece.bit()) != 0)
                .toArray();
    }

    /** All that can be within a distance of a point. The grid is the index, so this costs the same in any maze. */
    List<Solid> near(Vector3dc point, double distance) {
        List<Solid> found = new ArrayList<>();
        for (int row = row(point.z() + distance); row <= row(point.z() - distance) + 1; row++) {
            for (int column = column(point.x() - distance); column <= column(point.x() + distance) + 1; column++) {
                int post = post(column, row);
                for (Piece piece : PIECES) {
                    if ((pieces[post] & piece.bit()) != 0) {
                        found.add(new Solid(piece, post, piece.boxAt(x(post) + piece.east, z(post) + piece.south)));
                    }
                }
            }
        }
        return found;
    }

    float x(int post) {
        return (post % (columns + 1) - columns / 2f) * CELL;
    }

    float z(int post) {
        int row = post / (columns + 1);
        return (1.5f - row) * CELL;
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x / CELL + columns / 2.0)));
    }

    private int row(double z) {
        return Math.max(0, Math.min(rows - 1, (int) (1.5 - z / CELL)));
    }
}
