package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One search for any two triangles of two placed trees that touch. It descends both at once, splitting the larger box,
 * and tries the half whose centre is nearer to the other box first. Once one side is down to a triangle, the rest of
 * the other is tested against that triangle and its plane, which are far tighter than its box.
 *
 * <p>With vectors, a {@link WideContactSearch} tells sooner whether there is such a pair. Which pair is reported is
 * always left to the binary trees, so that it is the same on every machine.
 */
public final class MeshContactSearch {
    private final ProjectedTree first;
    private final ProjectedTree second;
    private final double tolerance;
    private final boolean wide;
    private @Nullable TrianglePair found;

    public MeshContactSearch(TransformedTree mesh, TransformedTree other) {
        tolerance = TransformedTree.TOLERANCE * (mesh.extent() + other.extent());
        wide = BoxKernels.VECTORS && SimdSpans.fit(mesh) && SimdSpans.fit(other);
        FaceAxis[] own = FaceAxis.all(mesh);
        FaceAxis[] others = FaceAxis.all(other);
        // Twice the tolerance is more than the triangles' cube reaches along any unit axis.
        first = new ProjectedTree(mesh, own, other, others, 2 * tolerance);
        second = new ProjectedTree(other, others, mesh, own, 2 * tolerance);
    }

    /** Runs the search. */
    public boolean touches() {
        if (first.tree.isEmpty() || second.tree.isEmpty()) {
            return false;
        }
        second.holdBox(0);
        if (first.distance(0, second) < 0) {
            return false;
        }
        return wide ? new WideContactSearch(first, second, this::descendToTriangle).touches() : descend(0, 0);
    }

    /** Runs the search. {@code origin} is added to the point. */
    public Optional<Touch> touch(Vec3 origin) {
        return touches() && (!wide || descend(0, 0)) && found != null
                ? Optional.of(found.touch(origin))
                : Optional.empty();
    }

    private boolean descend(int a, int b) {
        if (second.tree.isLeaf(b)) {
            second.holdTriangle(b);
            return first.nearPlane(a, second) && descendToTriangle(first, a, second);
        }
        if (first.tree.isLeaf(a)) {
            first.holdTriangle(a);
            return second.nearPlane(b, first) && descendToTriangle(second, b, first);
        }
        boolean splitFirst = first.spread(a) > second.spread(b);
        ProjectedTree split = splitFirst ? first : second;
        ProjectedTree held = splitFirst ? second : first;
        held.holdBox(splitFirst ? b : a);
        int near = (splitFirst ? a : b) + 1;
        int far = split.tree.secondChild(near - 1);
        double toNear = split.distance(near, held);
        double toFar = split.distance(far, held);
        if (toFar >= 0 && (toNear < 0 || toFar < toNear)) {
            return (splitFirst ? descend(far, b) : descend(a, far))
                    || (toNear >= 0 && (splitFirst ? descend(near, b) : descend(a, near)));
        }
        return toNear >= 0
                && ((splitFirst ? descend(near, b) : descend(a, near))
                        || (toFar >= 0 && (splitFirst ? descend(far, b) : descend(a, far))));
    }

    private boolean descendToTriangle(ProjectedTree split, int node, ProjectedTree held) {
        if (split.tree.isLeaf(node)) {
            return split.crossesPlane(node, held)
                    && (split == first ? testTriangles(node, held.leaf()) : testTriangles(held.leaf(), node));
        }
        int near = node + 1;
        int far = split.tree.secondChild(node);
        double toNear = split.nearPlane(near, held) ? split.distance(near, held) : -1;
        double toFar = split.nearPlane(far, held) ? split.distance(far, held) : -1;
        if (toFar >= 0 && (toNear < 0 || toFar < toNear)) {
            return descendToTriangle(split, far, held) || (toNear >= 0 && descendToTriangle(split, near, held));
        }
        return toNear >= 0
                && (descendToTriangle(split, near, held) || (toFar >= 0 && descendToTriangle(split, far, held)));
    }

    private boolean testTriangles(int a, int b) {
        TrianglePair pair =
                new TrianglePair(first.placed.triangle(a), Vec3.ZERO, second.placed.triangle(b), tolerance, 1);
        if (!pair.touches()) {
            return false;
        }
        found = pair;
        return true;
    }
}
