package dev.kuiper.render.model.internal.formats.shared;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts a polygon, which may be concave and have holes, into triangles by ear clipping. They keep its winding. */
final class Triangulator {
    private final double[] x;
    private final double[] y;

    private Triangulator(double[] x, double[] y) {
        this.x = x;
        this.y = y;
    }

    /**
     * The triangles, as indices of corners. A polygon that crosses itself still gives as many as a sound one.
     *
     * @param xyz the corners of the outline, and then of each hole
     * @param holes the first corner of each hole, which has at least three
     */
    static int[] triangles(double[] xyz, int... holes) {
        int count = xyz.length / 3;
        int outline = holes.length == 0 ? count : holes[0];
        Triangulator flat = flattened(xyz, outline);
        int[] ring = new int[outline];
        Arrays.setAll(ring, corner -> corner);
        if (holes.length == 0 && flat.isConvex()) {
            int[] fan = new int[3 * (count - 2)];
            Arrays.setAll(fan, i -> i % 3 == 0 ? 0 : i / 3 + i % 3);
            return fan;
        }
        List<int[]> rings = IntStream.range(0, holes.length)
                .mapToObj(hole -> flat.hole(holes[hole], hole + 1 < holes.length ? holes[hole + 1] : count))
                .sorted(Comparator.comparingDouble(hole -> -flat.x[hole[0]]))
                .toList();
        for (int[] hole : rings) {
            ring = flat.bridged(ring, hole);
        }
        return flat.clip(ring);
    }

    /** Drops the axis along which the outline is thinnest, so that it runs anticlockwise. */
    private static Triangulator flattened(double[] xyz, int outline) {
        double[] normal = new double[3];
        for (int corner = 1; corner + 1 < outline; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                int u = (axis + 1) % 3;
                int v = (axis + 2) % 3;
                normal[axis] += (xyz[3 * corner + u] - xyz[u]) * (xyz[3 * corner + 3 + v] - xyz[v])
                        - (xyz[3 * corner + v] - xyz[v]) * (xyz[3 * corner + 3 + u] - xyz[u]);
            }
        }
        int axis = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
        axis = Math.abs(normal[axis]) > Math.abs(normal[2]) ? axis : 2;
        int u = (axis + (normal[axis] < 0 ? 2 : 1)) % 3;
        int v = 3 - axis - u;
        double[] x = new double[xyz.length / 3];
        double[] y = new double[x.length];
        for (int corner = 0; corner < x.length; corner++) {
            x[corner] = xyz[3 * corner + u] - xyz[u];
            y[corner] = xyz[3 * corner + v] - xyz[v];
        }
        return new Triangulator(x, y);
    }

    /** Twice a triangle's area, which is positive if it turns left. */
    private double turn(int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }

    private boolean isConvex() {
        for (int corner = 0; corner < x.length; corner++) {
            if (turn(corner, (corner + 1) % x.length, (corner + 2) % x.length) <= 0) {
                return false;
            }
        }
        return true;
    }

    /** A hole's corners, clockwise from its rightmost and back to that. */
    private int[] hole(int start, int end) {
        int count = end - start;
        int rightmost = IntStream.range(start, end).reduce(start, (best, next) -> x[next] > x[best] ? next : best);
        double area = IntStream.range(start + 2, end)
                .mapToDouble(c -> turn(start, c - 1, c))
                .sum();
        return IntStream.rangeClosed(0, count)
                .map(step -> start + Math.floorMod(rightmost - start + (area > 0 ? -step : step), count))
                .toArray();
    }

    /** Joins a hole to the nearest corner on its right that sees it, by an edge that is walked both ways. */
    private int[] bridged(int[] ring, int[] hole) {
        int from = hole[0];
        int to = IntStream.range(0, ring.length)
                .filter(i -> x[ring[i]] >= x[from])
                .boxed()
                .sorted(Comparator.comparingDouble(i -> Math.hypot(x[ring[i]] - x[from], y[ring[i]] - y[from])))
                .filter(i -> sees(ring, i, from))
                .findFirst()
                .orElse(0);
        return Stream.of(Arrays.copyOf(ring, to + 1), hole, Arrays.copyOfRange(ring, to, ring.length))
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    private boolean sees(int[] ring, int place, int target) {
        int before = ring[(place + ring.length - 1) % ring.length];
        int corner = ring[place];
        int after = ring[(place + 1) % ring.length];
        boolean leftOfIn = turn(before, corner, target) >= 0;
        boolean leftOfOut = turn(corner, after, target) >= 0;
        boolean inside = turn(before, corner, after) > 0 ? leftOfIn && leftOfOut : leftOfIn || leftOfOut;
        return inside
                && IntStream.range(0, ring.length).noneMatch(edge -> {
                    int a = ring[edge];
                    int b = ring[(edge + 1) % ring.length];
                    return turn(corner, target, a) * turn(corner, target, b) < 0
                            && turn(a, b, corner) * turn(a, b, target) < 0;
                });
    }

    private int[] clip(int[] ring) {
        int count = ring.length;
        int[] previous = new int[count];
        int[] next = new int[count];
        Arrays.setAll(previous, place -> (place + count - 1) % count);
        Arrays.setAll(next, place -> (place + 1) % count);
        // Only a reflex corner can lie in an ear. In order of x, an ear need look only at those in its own span.
        NavigableSet<Integer> reflex = new TreeSet<>(
                Comparator.<Integer>comparingDouble(place -> x[ring[place]]).thenComparing(place -> place));
        for (int place = 0; place < count; place++) {
            if (turn(ring[previous[place]], ring[place], ring[next[place]]) <= 0) {
                reflex.add(place);
            }
        }
        IntList triangles = new IntList();
        int place = 1;
        for (int left = count, misses = 0; left > 2; ) {
            int before = previous[place];
            int after = next[place];
            // A whole round with no ear means that the polygon is flat or crosses itself, so any corner must go.
            if (left > 3 && misses++ < left && !isEar(ring, before, place, after, reflex)) {
                place = after;
                continue;
            }
            misses = misses > left ? left - Math.min(left, 16) : 0;
            triangles.add(ring[before]);
            triangles.add(ring[place]);
            triangles.add(ring[after]);
            next[before] = after;
            previous[after] = before;
            reflex.remove(place);
            for (int neighbour : new int[] {before, after}) {
                if (turn(ring[previous[neighbour]], ring[neighbour], ring[next[neighbour]]) > 0) {
                    reflex.remove(neighbour);
                }
            }
            place = next[after];
            left--;
        }
        return triangles.toArray();
    }

    private boolean isEar(int[] ring, int before, int place, int after, NavigableSet<Integer> reflex) {
        int a = ring[before];
        int b = ring[place];
        int c = ring[after];
        // A corner that is written twice has no area to cut off, and would hide the turn there.
        if (coincide(a, b) || coincide(b, c)) {
            return true;
        }
        if (turn(a, b, c) <= 0) {
            return false;
        }
        double left = Math.min(x[a], Math.min(x[b], x[c]));
        double right = Math.max(x[a], Math.max(x[b], x[c]));
        for (Set<Integer> side :
                List.of(reflex.tailSet(place), reflex.headSet(place, false).descendingSet())) {
            for (int other : side) {
                int p = ring[other];
                if (x[p] < left || x[p] > right) {
                    break;
                }
                boolean inside = turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
                if (inside && !coincide(p, a) && !coincide(p, b) && !coincide(p, c)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean coincide(int a, int b) {
        return x[a] == x[b] && y[a] == y[b];
    }
}
