package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneObject;
import dev.kuiper.spatial.bounds.Box;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The middle of a level as a grid of columns, each a list of the spans of height that its triangles fill. */
final class Heightfield {
    private static final int MOST_CELLS = 384;

    /** The cosine of the steepest slope that is a floor. */
    private static final double STEEPEST = 0.7;

    /** Surfaces with no gap between them, and the next such span above. */
    static final class Span {
        final int column;
        double bottom;
        double top;

        /** Whether one can stand on its top. */
        boolean floor;

        /** Whether its lowest surface faces up. Whatever is under it sees a back face, and so is inside a solid. */
        boolean lid;

        @Nullable
        Span above;

        Span(int column) {
            this.column = column;
        }
    }

    final double cell;
    final int width;
    final int depth;
    private final double minX;
    private final double minZ;
    private final double tolerance;
    private final @Nullable Span[] columns;

    Heightfield(Scene scene, LevelScale scale) {
        Box core = scale.core();
        cell = Math.max(scale.eyeHeight() / 8, Math.min(scale.eyeHeight() / 3, scale.width() / MOST_CELLS));
        tolerance = scale.eyeHeight() / 8;
        width = (int) Math.min(MOST_CELLS, 1 + (core.maxX() - core.minX()) / cell);
        depth = (int) Math.min(MOST_CELLS, 1 + (core.maxZ() - core.minZ()) / cell);
        minX = Math.max(core.minX(), Math.min(core.maxX() - width * cell, scale.middle().x - width * cell / 2));
        minZ = Math.max(core.minZ(), Math.min(core.maxZ() - depth * cell, scale.middle().z - depth * cell / 2));
        columns = new Span[width * depth];
        Triangles triangles = new Triangles(scene);
        for (SceneObject object : scene.objects()) {
            Box box = scene.box(object);
            if (x(box.maxX()) >= 0 && x(box.minX()) < width && z(box.maxZ()) >= 0 && z(box.minZ()) < depth) {
                for (int i = triangles.count(object) - 1; i >= 0; i--) {
                    triangles.read(object, i);
                    rasterize(triangles);
                }
            }
        }
    }

    /** Lays a floor under everything. */
    void addFloor(double y) {
        for (int column = 0; column < columns.length; column++) {
            add(column, y, y, true, true);
        }
    }

    /** The lowest span of a cell, which may lie off the grid. */
    @Nullable
    Span lowest(int x, int z) {
        return covers(x, z) ? columns[z * width + x] : null;
    }

    boolean covers(int x, int z) {
        return x >= 0 && x < width && z >= 0 && z < depth;
    }

    /** Whether a cell holds anything between two heights. */
    boolean blocks(int x, int z, double from, double to) {
        Span span = lowest(x, z);
        while (span != null && span.top < from) {
            span = span.above;
        }
        return span != null && span.bottom < to;
    }

    /** The centre of a span's top. */
    Vector3d top(Span span) {
        int row = span.column / width;
        return new Vector3d(minX + (span.column % width + 0.5) * cell, span.top, minZ + (row + 0.5) * cell);
    }

    int x(double x) {
        return (int) Math.floor((x - minX) / cell);
    }

    int z(double z) {
        return (int) Math.floor((z - minZ) / cell);
    }

    /** Conservative, so that a wall with no thickness still fills every cell that it crosses. */
    private void rasterize(Triangles t) {
        Vector3d n = t.normal;
        double area = n.length();
        if (area == 0) {
            return;
        }
        double lowest = Math.min(t.a.y, Math.min(t.b.y, t.c.y));
        double highest = Math.max(t.a.y, Math.max(t.b.y, t.c.y));
        boolean upright = Math.abs(n.y) < 1e-6 * area;
        double rise = upright ? highest - lowest : cell / 2 * (Math.abs(n.x) + Math.abs(n.z)) / Math.abs(n.y);
        int lastRow = Math.min(depth - 1, z(Math.max(t.a.z, Math.max(t.b.z, t.c.z))));
        double[] range = new double[2];
        for (int z = Math.max(0, z(Math.min(t.a.z, Math.min(t.b.z, t.c.z)))); z <= lastRow; z++) {
            double from = minZ + z * cell;
            range[0] = Double.POSITIVE_INFINITY;
            range[1] = Double.NEGATIVE_INFINITY;
            widen(range, t.a, t.b, from);
            widen(range, t.b, t.c, from);
            widen(range, t.c, t.a, from);
            for (int x = Math.max(0, x(range[0])), last = Math.min(width - 1, x(range[1])); x <= last; x++) {
                double y = upright
                        ? lowest
                        : t.a.y - (n.x * (minX + (x + 0.5) * cell - t.a.x) + n.z * (from + cell / 2 - t.a.z)) / n.y;
                double bottom = Math.min(highest, Math.max(lowest, y - rise));
                double top = Math.max(bottom, Math.min(highest, y + rise));
                add(z * width + x, bottom, top, n.y > STEEPEST * area, n.y > 0.1 * area);
            }
        }
    }

    /** Widens a range of x by the part of an edge that lies in the row which starts at {@code from}. */
    private void widen(double[] range, Vector3d p, Vector3d q, double from) {
        double first = Math.max(from, Math.min(p.z, q.z));
        double last = Math.min(from + cell, Math.max(p.z, q.z));
        if (first <= last) {
            double x0 = p.z == q.z ? p.x : p.x + (q.x - p.x) * (first - p.z) / (q.z - p.z);
            double x1 = p.z == q.z ? q.x : p.x + (q.x - p.x) * (last - p.z) / (q.z - p.z);
            range[0] = Math.min(range[0], Math.min(x0, x1));
            range[1] = Math.max(range[1], Math.max(x0, x1));
        }
    }

    private void add(int column, double bottom, double top, boolean floor, boolean lid) {
        Span added = new Span(column);
        added.bottom = bottom;
        added.top = top;
        added.floor = floor;
        added.lid = lid;
        Span below = null;
        Span span = columns[column];
        for (; span != null && span.bottom <= added.top + tolerance; span = span.above) {
            if (span.top < added.bottom - tolerance) {
                below = span;
            } else {
                merge(added, span);
            }
        }
        added.above = span;
        if (below == null) {
            columns[column] = added;
        } else {
            below.above = added;
        }
    }

    /** Where two surfaces nearly coincide, the one that lets a walker through wins. */
    private void merge(Span into, Span other) {
        double higher = other.top - into.top;
        double lower = into.bottom - other.bottom;
        into.floor = (into.floor && higher <= tolerance) || (other.floor && higher >= -tolerance);
        into.lid = (into.lid || lower > tolerance) && (other.lid || lower < -tolerance);
        into.bottom = Math.min(into.bottom, other.bottom);
        into.top = Math.max(into.top, other.top);
    }
}
