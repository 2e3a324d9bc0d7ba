package dev.kuiper.samples.freecam;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.collision.Grid;
import dev.kuiper.spatial.collision.PlacedMeshes;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.TriangleTree;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A world's triangles, to walk on and to point at, in the coordinates of its field. Nothing is built until it is asked
 * for, and then only a grid of the objects' spheres and the trees of the models that come near. So a million objects
 * cost little more than a few.
 */
final class Solids {
    private final Field objects;
    private final List<Model> models;
    private final IntFunction<String> names;
    private final Terrain terrain;
    private final double sight;

    /** By model. All of a large level's may not fit in the heap together. */
    private final Map<Integer, SoftReference<TriangleTree>> trees = new HashMap<>();

    private final Matrix4d matrix = new Matrix4d();
    private final Vector3d least = new Vector3d();
    private final Vector3d most = new Vector3d();
    private final Vector2d span = new Vector2d();
    private @Nullable Grid grid;
    private int[] ids = new int[64];
    private double[] entries = new double[64];

    // The crosshair asks in every frame, and often the same.
    private final Vector3d lastEye = new Vector3d();
    private final Vector3d lastAhead = new Vector3d();
    private String lastName = "";

    /**
     * Builds nothing yet.
     *
     * @param names of the objects, by id
     * @param sight the distance up to which things are named
     */
    Solids(Field objects, List<Model> models, IntFunction<String> names, Terrain terrain, double sight) {
        this.objects = objects;
        this.models = models;
        this.names = names;
        this.terrain = terrain;
        this.sight = sight;
    }

    /** Nothing lies below this height. */
    double bottom() {
        return terrain.height();
    }

    /** At least everything within some distance of a point. */
    PlacedMeshes around(Vector3dc point, double reach) {
        List<TriangleTree> meshes = new ArrayList<>();
        List<Matrix4d> placements = new ArrayList<>();
        terrain.cover(point, reach, (mesh, placement) -> {
            meshes.add(mesh);
            placements.add(placement);
        });
        int count = findAlong(point, new Vector3d(), (float) reach);
        for (int i = 0; i < count; i++) {
            meshes.add(treeOf(ids[i]));
            placements.add(objects.matrix(ids[i], 0, new Matrix4d()));
        }
        return PlacedMeshes.of(meshes, placements);
    }

    /** The name of the first thing in a unit direction from a point, or "" for the sky. */
    String nameAlong(Vector3dc eye, Vector3dc ahead) {
        if (!lastEye.equals(eye, 0) || !lastAhead.equals(ahead, 0)) {
            lastName = findName(lastEye.set(eye), lastAhead.set(ahead));
        }
        return lastName;
    }

    private String findName(Vector3dc eye, Vector3dc ahead) {
        // Most looks end nearby, and a long ray passes hundreds of objects.
        for (int shorter = 64; shorter >= 1; shorter /= 4) {
            int id = firstObject(eye, ahead, sight / shorter);
            if (id >= 0) {
                return names.apply(id);
            }
        }
        double toGround = (terrain.height() - eye.y()) / ahead.y();
        return ahead.y() < 0 && toGround >= 0 && toGround <= sight
                ? terrain.nameAt(eye.x() + toGround * ahead.x(), eye.z() + toGround * ahead.z())
                : "";
    }

    /** Its id, or -1. The nearest box goes first, so that what lies behind the first hit needs no tree. */
    private int firstObject(Vector3dc eye, Vector3dc ahead, double reach) {
        int count = findAlong(eye, ahead.mul(reach, new Vector3d()), 0);
        for (int i = 0; i < count; i++) {
            entries[i] = distanceToBox(ids[i], eye, ahead);
        }
        Ray ray = new Ray(eye, ahead);
        double range = reach;
        int found = -1;
        for (int next = nearestBox(count, range); next >= 0; next = nearestBox(count, range)) {
            entries[next] = Double.POSITIVE_INFINITY;
            Optional<RayHit> hit = treeOf(ids[next]).castRay(objects.matrix(ids[next], 0, matrix), ray, range);
            if (hit.isPresent()) {
                range = hit.get().distance();
                found = ids[next];
            }
        }
        return found;
    }

    /** Puts in {@link #ids} the objects whose spheres a moving one touches, and returns how many there are. */
    private int findAlong(Vector3dc from, Vector3dc motion, float radius) {
        if (grid == null) {
            grid = Grid.of(objects.spheres());
        }
        int count = grid.hitsAlong(from, motion, radius, ids);
        if (count > ids.length) {
            ids = new int[2 * count];
            entries = Arrays.copyOf(entries, ids.length);
            grid.hitsAlong(from, motion, radius, ids);
        }
        return count;
    }

    private double distanceToBox(int id, Vector3dc eye, Vector3dc ahead) {
        Box box = models.get(objects.model(id)).box();
        objects.matrix(id, 0, matrix)
                .transformAab(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(), least, most);
        // A ray would miss the box of a flat object, which has no depth.
        double pad = 1e-3 * least.distance(most);
        boolean meets =
                Intersectiond.intersectRayAab(eye, ahead, least.sub(pad, pad, pad), most.add(pad, pad, pad), span);
        return meets ? span.x : Double.POSITIVE_INFINITY;
    }

    private int nearestBox(int count, double range) {
        int nearest = -1;
        for (int i = 0; i < count; i++) {
            if (entries[i] < (nearest < 0 ? range : entries[nearest])) {
                nearest = i;
            }
        }
        return nearest;
    }

    private TriangleTree treeOf(int id) {
        int model = objects.model(id);
        SoftReference<TriangleTree> kept = trees.get(model);
        TriangleTree tree = kept == null ? null : kept.get();
        if (tree == null) {
            tree = models.get(model).triangleTree();
            trees.put(model, new SoftReference<>(tree));
        }
        return tree;
    }
}
