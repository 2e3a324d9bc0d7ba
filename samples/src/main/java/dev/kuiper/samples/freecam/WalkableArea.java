package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Scene;
import dev.kuiper.samples.freecam.Heightfield.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import org.joml.Vector3d;

/**
 * The connected floor of a level that runs along the most walls: the streets rather than the roofs, and the rooms rather
 * than the lawn around them. A node is a cell of floor with headroom.
 */
final class WalkableArea {
    /** The four sides, then the diagonals. */
    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};

    private static final int[] DZ = {0, 1, 0, -1, 1, 1, -1, -1};

    private final Heightfield field;
    private final double eye;
    private final List<Span> floors = new ArrayList<>();

    /** The nodes of a column run from its entry to the next column's. */
    private final int[] firstNode;

    /** For each node, the cells to the nearest one that lacks a neighbour, plus one. */
    private final int[] clearance;

    private final Region best;
    private int filledColumns;

    /** Connected nodes, and how many of their sides meet a wall. */
    private record Region(int[] nodes, double walls) {
        /** Area counts for little, and decides only among floors without walls. */
        double worth() {
            return walls + 0.001 * nodes.length;
        }
    }

    private record Visit(int node, double cost) {}

    private WalkableArea(Heightfield field, double eye) {
        this.field = field;
        this.eye = eye;
        firstNode = new int[field.width * field.depth + 1];
        for (int column = 0; column < firstNode.length - 1; column++) {
            Span span = field.lowest(column % field.width, column / field.width);
            filledColumns += span == null ? 0 : 1;
            for (; span != null; span = span.above) {
                if (span.floor && (span.above == null || span.above.bottom - span.top > 1.1 * eye)) {
                    floors.add(span);
                }
            }
            firstNode[column + 1] = floors.size();
        }
        clearance = new int[floors.size()];
        best = bestRegion();
        measureClearance();
    }

    /** There is none on a prop, which is better seen from outside. */
    static Optional<WalkableArea> of(Scene scene, LevelScale scale) {
        Heightfield field = new Heightfield(scene, scale);
        WalkableArea area = new WalkableArea(field, scale.eyeHeight());
        if (!area.isLevel(scale) && scene.objects().size() >= 30 && scale.width() > 4 * scale.height()) {
            // Many objects that are spread out, and were exported without their ground.
            field.addFloor(scale.core().minY());
            area = new WalkableArea(field, scale.eyeHeight());
        }
        return area.isLevel(scale) ? Optional.of(area) : Optional.empty();
    }

    private boolean isLevel(LevelScale scale) {
        int size = best.nodes().length;
        boolean roomy = size * field.cell * field.cell > 3 * eye * eye && size > 0.15 * filledColumns;
        boolean terrain = scale.width() > 6 * scale.height() && scale.height() > eye;
        return roomy && (best.walls() > 2 * Math.sqrt(size) || terrain);
    }

    private Region bestRegion() {
        Region found = new Region(new int[0], 0);
        boolean[] seen = new boolean[floors.size()];
        int[] queue = new int[floors.size()];
        for (int seed = 0; seed < seen.length; seed++) {
            if (seen[seed]) {
                continue;
            }
            seen[seed] = true;
            queue[0] = seed;
            int size = 1;
            double walls = 0;
            for (int head = 0; head < size; head++) {
                Span floor = floors.get(queue[head]);
                for (int side = 0; side < 4; side++) {
                    int next = neighbour(queue[head], side);
                    if (next >= 0 && !seen[next]) {
                        seen[next] = true;
                        queue[size++] = next;
                    } else if (next < 0
                            && field.blocks(x(floor, side), z(floor, side), floor.top + eye / 2, floor.top + eye)) {
                        // The inside of a solid is the last resort. It may be a room whose ceiling faces the wrong way.
                        walls += floor.above != null && floor.above.lid ? 0.6 : 1;
                    }
                }
            }
            Region region = new Region(Arrays.copyOf(queue, size), walls);
            found = region.worth() > found.worth() ? region : found;
        }
        return found;
    }

    private void measureClearance() {
        int[] queue = new int[best.nodes().length];
        int size = 0;
        for (int node : best.nodes()) {
            for (int side = 0; side < 8 && clearance[node] == 0; side++) {
                if (neighbour(node, side) < 0) {
                    clearance[node] = 1;
                    queue[size++] = node;
                }
            }
        }
        for (int head = 0; head < size; head++) {
            for (int side = 0; side < 4; side++) {
                int next = neighbour(queue[head], side);
                if (next >= 0 && clearance[next] == 0) {
                    clearance[next] = clearance[queue[head]] + 1;
                    queue[size++] = next;
                }
            }
        }
    }

    /** The node that a step to one side reaches, or -1. */
    private int neighbour(int node, int side) {
        Span from = floors.get(node);
        if (field.covers(x(from, side), z(from, side))) {
            int column = z(from, side) * field.width + x(from, side);
            for (int next = firstNode[column]; next < firstNode[column + 1]; next++) {
                if (Math.abs(floors.get(next).top - from.top) < 0.3 * eye) {
                    return next;
                }
            }
        }
        return -1;
    }

    private int x(Span span, int side) {
        return span.column % field.width + DX[side];
    }

    private int z(Span span, int side) {
        return span.column / field.width + DZ[side];
    }

    /** The nodes that are a good place to stand: clear of the walls, but not far out in the open. */
    int[] viewpoints() {
        int widest =
                Arrays.stream(best.nodes()).map(node -> clearance[node]).max().orElseThrow();
        int least = (int) Math.min(Math.ceil(0.7 * widest), 1.5 * eye / field.cell);
        return Arrays.stream(best.nodes())
                .filter(node -> clearance[node] >= least && clearance[node] <= 3 * least)
                .toArray();
    }

    /** The eye of someone who stands on a node. */
    Vector3d eyeAt(int node) {
        return field.top(floors.get(node)).add(0, eye, 0);
    }

    /** The cells that are free on every side of a node. */
    int freeCells(int node) {
        return clearance[node] - 1;
    }

    /** Whether most of it has a ceiling within some height. */
    boolean isRoofed(double height) {
        long covered = Arrays.stream(best.nodes())
                .mapToObj(floors::get)
                .filter(floor -> floor.above != null && floor.above.bottom - floor.top < height)
                .count();
        return covered > 0.8 * best.nodes().length;
    }

    /** The distance from an eye, along a yaw, to the first obstacle or the edge of the grid, up to a limit. */
    double sight(Vector3d from, double yaw, double limit) {
        double dx = -StrictMath.sin(yaw);
        double dz = -StrictMath.cos(yaw);
        for (double distance = 0; distance < limit; distance += field.cell / 2) {
            int x = field.x(from.x + distance * dx);
            int z = field.z(from.z + distance * dz);
            if (!field.covers(x, z) || field.blocks(x, z, from.y - eye / 8, from.y)) {
                return distance;
            }
        }
        return limit;
    }

    /** The nodes after one up to another, by Dijkstra's search. Cells near a wall cost more. */
    List<Integer> route(int from, int to) {
        int[] previous = new int[floors.size()];
        double[] costs = new double[floors.size()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        PriorityQueue<Visit> open =
                new PriorityQueue<>(Comparator.comparingDouble(Visit::cost).thenComparingInt(Visit::node));
        costs[from] = 0;
        for (Visit at = new Visit(from, 0); at.node() != to; at = open.remove()) {
            // A diagonal beside a wall would cut its corner.
            int sides = at.cost() > costs[at.node()] ? 0 : clearance[at.node()] > 1 ? 8 : 4;
            for (int side = 0; side < sides; side++) {
                int next = neighbour(at.node(), side);
                if (next >= 0) {
                    double crowding = 2 * eye / (Math.max(1, clearance[next]) * field.cell);
                    double cost = at.cost() + (side < 4 ? 1 : Math.sqrt(2)) * (1 + crowding * crowding);
                    if (cost < costs[next]) {
                        costs[next] = cost;
                        previous[next] = at.node();
                        open.add(new Visit(next, cost));
                    }
                }
            }
        }
        List<Integer> route = new ArrayList<>();
        for (int node = to; node != from; node = previous[node]) {
            route.add(node);
        }
        Collections.reverse(route);
        return route;
    }

    double cell() {
        return field.cell;
    }
}
