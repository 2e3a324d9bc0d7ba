package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.collision.internal.Vec3;
import dev.kuiper.spatial.collision.internal.mesh.MeshContactSearch;
import dev.kuiper.spatial.collision.internal.mesh.MeshSweepSearch;
import dev.kuiper.spatial.collision.internal.mesh.MeshTree;
import dev.kuiper.spatial.collision.internal.mesh.NearestPointSearch;
import dev.kuiper.spatial.collision.internal.mesh.RaySearch;
import dev.kuiper.spatial.collision.internal.mesh.TransformedTree;
import dev.kuiper.spatial.collision.internal.mesh.WindingNumber;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A mesh in a tree of boxes, for contact that is exact to the triangle. It is immutable, so one serves every copy of
 * the mesh and every thread.
 *
 * <p>Each query places the mesh in a common space by any affine matrix, whose last row is ignored. A mesh is a surface:
 * what lies wholly inside it touches nothing, and {@link #encloses} tells that case from a miss. Triangles may be
 * coplanar, or be lines or points. Touching is a hit, and so is a gap of less than about 10^-13 of the shapes' size
 * and distance. The answers have the same bits on every machine.
 */
public final class TriangleTree {
    private final MeshTree tree;

    private TriangleTree(MeshTree tree) {
        this.tree = tree;
    }

    /**
     * Copies a mesh into a tree, which takes about 200 bytes a triangle. A mesh with no triangles touches nothing.
     *
     * @param xyz three coordinates a vertex, in the mesh's own space
     * @param indices three vertices a triangle, counter-clockwise seen from outside
     */
    public static TriangleTree of(float[] xyz, int[] indices) {
        if (xyz.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("Coordinates and indices come in threes, but there are %s and %s"
                    .formatted(xyz.length, indices.length));
        }
        for (int index : indices) {
            if (index < 0 || index >= xyz.length / 3) {
                throw new IllegalArgumentException(
                        "Index %s is not one of the %s vertices".formatted(index, xyz.length / 3));
            }
            if (!Double.isFinite((double) xyz[3 * index] + xyz[3 * index + 1] + xyz[3 * index + 2])) {
                throw new IllegalArgumentException("Vertex " + index + " is not finite");
            }
        }
        return new TriangleTree(new MeshTree(xyz, indices));
    }

    /** A point where this mesh touches or crosses another, with the other's outward normal there. */
    public Optional<Touch> contact(Matrix4dc placed, TriangleTree other, Matrix4dc otherPlaced) {
        Vec3 origin = TransformedTree.translation(otherPlaced);
        TransformedTree mesh = TransformedTree.of(tree, placed, origin);
        TransformedTree still = TransformedTree.of(other.tree, otherPlaced, origin);
        return new MeshContactSearch(mesh, still).touch(origin);
    }

    /**
     * The point of this mesh that is nearest to a solid sphere's centre, if it is in the sphere. The normal runs from
     * the centre to that point, or into the mesh when the centre is on it.
     *
     * @param sphere in the common space
     */
    public Optional<Touch> contact(Matrix4dc placed, Sphere sphere) {
        return NearestPointSearch.nearest(tree, placed, sphere);
    }

    /**
     * The first touch of this mesh on another, as it moves by {@code motion} without turning. However fast it goes, it
     * passes through nothing. The normal is square to the face or the two edges that meet, and opposes the motion.
     * Meshes that touch at the start give what {@code contact} gives.
     *
     * @param motion in the common space. When the other moves too, give the difference of their motions.
     */
    public Optional<Touch> sweep(Matrix4dc placed, Vector3dc motion, TriangleTree other, Matrix4dc otherPlaced) {
        Vec3 path = Vec3.finite("motion", motion);
        Vec3 origin = TransformedTree.translation(otherPlaced);
        TransformedTree moving = TransformedTree.of(tree, placed, origin);
        TransformedTree still = TransformedTree.of(other.tree, otherPlaced, origin);
        if (tree.isEmpty() || other.tree.isEmpty()) {
            return Optional.empty();
        }
        return new MeshContactSearch(moving, still).touch(origin).or(() -> new MeshSweepSearch(moving, path, still)
                .firstTouch(origin));
    }

    /**
     * Whether a point is inside this mesh or on it. The mesh must be closed, with the triangles of each closed part
     * wound the same way. Parts may overlap.
     *
     * @param point in the common space
     */
    public boolean encloses(Matrix4dc placed, Vector3dc point) {
        Vec3 origin = Vec3.finite("point", point);
        TransformedTree mesh = TransformedTree.of(tree, placed, origin);
        double determinant = mesh.determinant();
        if (!tree.isEmpty() && determinant != 0) {
            Vec3 own = new Vec3(
                    -mesh.across(0).dot(mesh.offset()) / determinant,
                    -mesh.across(1).dot(mesh.offset()) / determinant,
                    -mesh.across(2).dot(mesh.offset()) / determinant);
            if (WindingNumber.around(tree, 0, own) != 0) {
                return true;
            }
        }
        return NearestPointSearch.any(tree, placed, origin.x(), origin.y(), origin.z(), 0);
    }

    /**
     * Where a ray first meets this mesh, from either side. None slips between triangles that share an edge or a corner.
     *
     * @param ray in the common space
     * @param range how far along the ray to look, which may be infinite
     */
    public Optional<RayHit> castRay(Matrix4dc placed, Ray ray, double range) {
        return RaySearch.first(tree, placed, ray, range);
    }

    /** Whether {@code contact} would find a point on another mesh. */
    public boolean touches(Matrix4dc placed, TriangleTree other, Matrix4dc otherPlaced) {
        Vec3 origin = TransformedTree.translation(otherPlaced);
        TransformedTree mesh = TransformedTree.of(tree, placed, origin);
        TransformedTree still = TransformedTree.of(other.tree, otherPlaced, origin);
        return new MeshContactSearch(mesh, still).touches();
    }

    /** Whether {@code contact} would find a point in a sphere. It stops at the first, and not at the nearest. */
    public boolean touches(Matrix4dc placed, Sphere sphere) {
        return NearestPointSearch.any(tree, placed, sphere.x(), sphere.y(), sphere.z(), sphere.radius());
    }

    /** Whether {@link #castRay} would find a hit, so that a line of sight is blocked. It stops at the first. */
    public boolean touches(Matrix4dc placed, Ray ray, double range) {
        return RaySearch.any(tree, placed, ray, range);
    }

    MeshTree tree() {
        return tree;
    }
}
