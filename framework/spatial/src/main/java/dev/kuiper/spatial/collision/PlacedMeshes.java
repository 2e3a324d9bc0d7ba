package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.collision.internal.Vec3;
import dev.kuiper.spatial.collision.internal.mesh.BoxSearch;
import dev.kuiper.spatial.collision.internal.mesh.InstanceTree;
import dev.kuiper.spatial.collision.internal.mesh.RaySearch;
import dev.kuiper.spatial.collision.internal.mesh.TransformedTree;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * Meshes that stay where they are, such as a level's, under one tree of boxes. A query gives what asking each {@link
 * TriangleTree} in turn would give, and visits only the meshes near it. It is immutable, so one serves every thread.
 */
public final class PlacedMeshes {
    private static final ThreadLocal<Visit> VISITS = ThreadLocal.withInitial(Visit::new);

    private final InstanceTree instances;

    private PlacedMeshes(InstanceTree instances) {
        this.instances = instances;
    }

    /**
     * Places each mesh by the affine matrix at the same index, which is the mesh's id. The matrices are copied. The
     * trees are shared, so one may be listed any number of times.
     */
    public static PlacedMeshes of(List<TriangleTree> meshes, List<? extends Matrix4dc> placements) {
        if (meshes.size() != placements.size()) {
            throw new IllegalArgumentException("Each mesh needs one matrix, but there are %s meshes and %s matrices"
                    .formatted(meshes.size(), placements.size()));
        }
        List<TransformedTree> placed = new ArrayList<>(meshes.size());
        Iterator<? extends Matrix4dc> matrices = placements.iterator();
        for (TriangleTree mesh : meshes) {
            try {
                placed.add(TransformedTree.of(mesh.tree(), matrices.next(), Vec3.ZERO));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(e.getMessage() + ", and mesh " + placed.size() + " is not", e);
            }
        }
        return new PlacedMeshes(new InstanceTree(placed));
    }

    /**
     * Where a ray first meets any of the meshes, from either side.
     *
     * @param range how far along the ray to look, which may be infinite
     */
    public Optional<RayHit> castRay(Ray ray, double range) {
        return RaySearch.first(instances, ray, range);
    }

    /** Whether a ray meets any mesh within a range, so that a line of sight is blocked. It stops at the first. */
    public boolean touches(Ray ray, double range) {
        return RaySearch.any(instances, ray, range);
    }

    /** Whether a solid sphere touches any mesh. It stops at the first. */
    public boolean touches(Sphere sphere) {
        return !sphere.isEmpty() && instances.touches(new Vec3(sphere.x(), sphere.y(), sphere.z()), sphere.radius());
    }

    /** Whether another mesh touches or crosses any of these. It stops at the first. */
    public boolean touches(TriangleTree other, Matrix4dc otherPlaced) {
        return instances.touches(TransformedTree.of(other.tree(), otherPlaced, Vec3.ZERO));
    }

    /** Hands over, once each and with no allocation, at least every triangle that touches a box. */
    void forEachTriangle(
            double minX, double minY, double minZ, double maxX, double maxY, double maxZ, TriangleVisitor visitor) {
        Visit kept = VISITS.get();
        // A visitor that asks again must not disturb the search that called it.
        Visit visit = kept.visitor == null ? kept : new Visit();
        visit.visitor = visitor;
        try {
            visit.run(instances, minX, minY, minZ, maxX, maxY, maxZ);
        } finally {
            visit.visitor = null;
        }
    }

    private static final class Visit extends BoxSearch {
        @Nullable
        TriangleVisitor visitor;

        @Override
        protected boolean stopsAt(int mesh, int triangle, double[] corners) {
            Objects.requireNonNull(visitor).visit(mesh, triangle, corners);
            return false;
        }
    }
}
