package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.spatial.culling.Occluder;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A town of gabled houses with crates between them, and views of it from the street to above the roofs. */
final class OcclusionScene {
    static final int VIEWS = 16;

    private static final int LOTS_A_SIDE = 64;
    private static final float LOT = 16;

    /** The share by which a buffer's counts may differ from the plain one's. */
    private static final double TOLERANCE = 0.02;

    /** It fills the box from (-1, 0, -1) to (1, 1, 1), and has no floor. */
    private static final Occluder HOUSE = Occluder.of(
            new float[] {
                -1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, -1, 0.7f, -1, 1, 0.7f, -1, 1, 0.7f, 1, -1, 0.7f, 1, 0, 1, -1, 0,
                1, 1
            },
            new int[] {
                1, 0, 4, 1, 4, 5, 2, 1, 5, 2, 5, 6, 3, 2, 6, 3, 6, 7, 0, 3, 7, 0, 7, 4, 5, 4, 8, 7, 6, 9, 6, 5, 8, 6, 8,
                9, 4, 7, 9, 4, 9, 8
            },
            false);

    /** An object in the same box as {@link #HOUSE}, under a matrix. */
    private record Placed(Matrix4f matrix, boolean occludes) {}

    /** For each view, the objects in its frustum from front to back, with their matrices to clip space. */
    private final Placed[][] views = new Placed[VIEWS][];

    OcclusionScene() {
        SplittableRandom random = new SplittableRandom(3);
        List<Placed> town = new ArrayList<>();
        for (int lot = 0; lot < LOTS_A_SIDE * LOTS_A_SIDE; lot++) {
            int row = lot / LOTS_A_SIDE;
            float x = (lot % LOTS_A_SIDE - (LOTS_A_SIDE - 1) / 2f) * LOT;
            float z = (row - (LOTS_A_SIDE - 1) / 2f) * LOT;
            Matrix4f house = new Matrix4f().translation(x, 0, z).rotateY(random.nextFloat(-0.2f, 0.2f));
            town.add(new Placed(
                    house.scale(random.nextFloat(4, 6), random.nextFloat(8, 20), random.nextFloat(4, 6)), true));
            town.add(new Placed(new Matrix4f().translation(x + 7, 0, z + random.nextFloat(-7, 7)), false));
            town.add(new Placed(new Matrix4f().translation(x + random.nextFloat(-7, 7), 0, z + 7), false));
        }
        Arrays.setAll(views, view -> inView(town, new Vector3f(0, 1.7f + 2 * view, 4 * view), 2.4f * view));
    }

    /**
     * Lays the objects out in memory in the order of their use, in the old generation. Cold vector code allocates, so
     * young collections would otherwise shuffle them in one implementation's fork and not in the other's.
     */
    void settle() {
        System.gc();
        for (Placed[] view : views) {
            Arrays.setAll(view, i -> new Placed(new Matrix4f(view[i].matrix), view[i].occludes));
        }
        System.gc();
    }

    /** Culls one view: tests each object, and draws each house that may be visible. Returns how many objects may be. */
    int cull(int view, OcclusionBuffer buffer) {
        buffer.clear();
        int visible = 0;
        for (Placed object : views[view]) {
            if (buffer.mayBeVisible(-1, 0, -1, 1, 1, 1, object.matrix)) {
                visible++;
                if (object.occludes) {
                    buffer.draw(HOUSE, object.matrix);
                }
            }
        }
        return visible;
    }

    /** Throws unless in every view a buffer passes nearly as many objects, and covers nearly as many cells, as the plain one. */
    void check(OcclusionBuffer buffer) {
        OcclusionBuffer plain = OcclusionBuffer.scalar(buffer.columns(), buffer.rows());
        for (int view = 0; view < VIEWS; view++) {
            if (!isClose(cull(view, buffer), cull(view, plain)) || !isClose(covered(buffer), covered(plain))) {
                throw new IllegalStateException("In view " + view + ", the buffer differs from the plain one");
            }
        }
    }

    int inFrustum(int view) {
        return views[view].length;
    }

    private static boolean isClose(long count, long expected) {
        return Math.abs(count - expected) <= TOLERANCE * expected + 2;
    }

    private static long covered(OcclusionBuffer buffer) {
        float[] depths = new float[buffer.columns() * buffer.rows()];
        buffer.copyDepths(depths);
        return IntStream.range(0, depths.length)
                .filter(cell -> depths[cell] > 0)
                .count();
    }

    private static Placed[] inView(List<Placed> town, Vector3f eye, float yaw) {
        // Far before near reverses the depth.
        Matrix4f camera = new Matrix4f()
                .perspective((float) CameraPose.FOV_Y, (float) CameraPose.ASPECT, 1000, 0.1f, true)
                .rotateY(yaw)
                .translate(-eye.x, -eye.y, -eye.z);
        return town.stream()
                .filter(object -> camera.mul(object.matrix, new Matrix4f()).testAab(-1, 0, -1, 1, 1, 1))
                .sorted(Comparator.comparingDouble(
                        object -> eye.distance(object.matrix.getTranslation(new Vector3f()))))
                .map(object -> new Placed(camera.mul(object.matrix, new Matrix4f()), object.occludes))
                .toArray(Placed[]::new);
    }
}
