package dev.kuiper.spatial.bounds;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * The space inside three pairs of opposite planes: a box or a frustum. It may be flat, and it may have no end.
 *
 * <p>A plane is four numbers, a unit inward normal and an offset. One with an infinite offset cuts nothing off.
 */
final class Hull {
    /** Bounds the relative error of a plane, an edge and a distance between them, so that touching stays a hit. */
    private static final double SLACK = 0x1p-46;

    private final double[] planes;

    Hull(double[] planes) {
        this.planes = planes;
    }

    boolean contains(double x, double y, double z) {
        double size = Math.abs(x) + Math.abs(y) + Math.abs(z);
        for (int at = 0; at < planes.length; at += 4) {
            if (!(depthInside(at, x, y, z) >= -slack(at, size))) {
                return false;
            }
        }
        return true;
    }

    boolean contains(Volume other) {
        for (int at = 0; at < planes.length; at += 4) {
            double outward = Pairs.extentAlong(other, -planes[at], -planes[at + 1], -planes[at + 2]);
            if (outward > planes[at + 3] + slack(at, other)) {
                return false;
            }
        }
        return true;
    }

    /** Whether all of the other volume lies outside one plane. */
    boolean excludes(Volume other) {
        for (int at = 0; at < planes.length; at += 4) {
            double inward = Pairs.extentAlong(other, planes[at], planes[at + 1], planes[at + 2]);
            if (inward + planes[at + 3] < -slack(at, other)) {
                return true;
            }
        }
        return false;
    }

    /** A corner of two hulls' common region lies on three planes, and so on an edge of one of the hulls. */
    boolean anEdgeMeets(Hull other) {
        for (Segment edge : edges(SLACK)) {
            if (other.clip(edge)) {
                return true;
            }
        }
        return false;
    }

    /** Whether some point of this lies within a distance of a place. The nearest is on a face or an edge. */
    boolean isWithin(double distance, double x, double y, double z) {
        double limit = distance + SLACK * (Math.abs(x) + Math.abs(y) + Math.abs(z) + distance);
        if (contains(x, y, z)) {
            return true;
        }
        for (int at = 0; at < planes.length; at += 4) {
            double depth = depthInside(at, x, y, z);
            if (Math.abs(depth) <= limit
                    && contains(x - depth * planes[at], y - depth * planes[at + 1], z - depth * planes[at + 2])) {
                return true;
            }
        }
        for (Segment edge : edges(SLACK)) {
            if (edge.distanceTo(x, y, z) <= limit) {
                return true;
            }
        }
        return false;
    }

    /** The greatest dot product of a unit direction with a point of this, which must not be flat. */
    double extentAlong(double x, double y, double z) {
        double most = Double.NEGATIVE_INFINITY;
        for (Segment edge : edges(0)) {
            most = Math.max(most, edge.extentAlong(x, y, z));
        }
        return most;
    }

    /** The distance from a place to the farthest point of this, which must not be flat. */
    double reachFrom(double x, double y, double z) {
        double most = 0;
        for (Segment edge : edges(0)) {
            most = Math.max(most, edge.reachFrom(x, y, z));
        }
        return most;
    }

    /** Cuts a line down to the part inside, and returns whether any is left. */
    boolean clip(Segment line) {
        for (int at = 0; at < planes.length; at += 4) {
            line.keepInside(planes[at], planes[at + 1], planes[at + 2], planes[at + 3], SLACK);
        }
        return line.exists();
    }

    /** With slack, the edges of a flat hull survive rounding, but all run a little past their corners. */
    private List<Segment> edges(double slack) {
        List<Segment> edges = new ArrayList<>(12);
        for (int a = 0; a < 4; a++) {
            for (int b = (a | 1) + 1; b < 6; b++) {
                Vector3d first = new Vector3d(planes[4 * a], planes[4 * a + 1], planes[4 * a + 2]);
                Vector3d second = new Vector3d(planes[4 * b], planes[4 * b + 1], planes[4 * b + 2]);
                Segment edge = Segment.where(first, planes[4 * a + 3], second, planes[4 * b + 3]);
                for (int other = 0; other < 6; other++) {
                    if (other != a && other != b) {
                        int at = 4 * other;
                        edge.keepInside(planes[at], planes[at + 1], planes[at + 2], planes[at + 3], slack);
                    }
                }
                if (edge.exists()) {
                    edges.add(edge);
                }
            }
        }
        return edges;
    }

    private double depthInside(int at, double x, double y, double z) {
        return planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3];
    }

    private double slack(int at, double size) {
        return SLACK * (size + Math.abs(planes[at + 3]));
    }

    private double slack(int at, Volume other) {
        return slack(at, Pairs.sizeAlong(other, planes[at], planes[at + 1], planes[at + 2]));
    }

    /** The sum of the finite offsets, which stands for the size of this hull's coordinates. */
    double offsets() {
        double sum = 0;
        for (int at = 3; at < planes.length; at += 4) {
            sum += Double.isFinite(planes[at]) ? Math.abs(planes[at]) : 0;
        }
        return sum;
    }
}
