package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.spatial.bounds.Frustum;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector4d;
import org.joml.Vector4f;

/**
 * Six planes in plain Java, with no branch on a sphere. It makes a short pass a plane over a block that fits the cache,
 * because the JIT vectorises such loops by itself, and does not vectorise one loop over all six.
 */
final class PlainLoopCuller implements SceneCuller {
    private static final int BLOCK = 8192;

    private final float[] xs;
    private final float[] ys;
    private final float[] zs;
    private final float[] radii;
    private final Vector4f[][] frusta;

    /** For each sphere, how far its centre lies inside the plane that it is most nearly outside of. */
    private final float[] distances;

    PlainLoopCuller(CullingScene scene) {
        xs = scene.spheres().xs();
        ys = scene.spheres().ys();
        zs = scene.spheres().zs();
        radii = scene.radii();
        distances = new float[radii.length];
        frusta = scene.poses().stream().map(pose -> planes(pose.frustum())).toArray(Vector4f[][]::new);
    }

    @Override
    public int cull(int pose, int[] visible) {
        int found = 0;
        for (int first = 0; first < radii.length; first += BLOCK) {
            int end = Math.min(first + BLOCK, radii.length);
            Arrays.fill(distances, first, end, Float.MAX_VALUE);
            for (Vector4f plane : frusta[pose]) {
                test(xs, ys, zs, distances, plane, first, end);
            }
            found = append(first, end, visible, found);
        }
        return found;
    }

    private static void test(
            float[] xs, float[] ys, float[] zs, float[] distances, Vector4f plane, int first, int end) {
        float a = plane.x;
        float b = plane.y;
        float c = plane.z;
        float d = plane.w;
        for (int id = first; id < end; id++) {
            distances[id] = Math.min(distances[id], a * xs[id] + b * ys[id] + c * zs[id] + d);
        }
    }

    private int append(int first, int end, int[] visible, int size) {
        int found = size;
        for (int id = first; id < end; id++) {
            visible[found] = id;
            found += ~Float.floatToRawIntBits(distances[id] + radii[id]) >>> 31;
        }
        return found;
    }

    private static Vector4f[] planes(Frustum frustum) {
        return IntStream.range(0, Frustum.PLANES)
                .mapToObj(index -> new Vector4f().set(frustum.plane(index, new Vector4d())))
                .toArray(Vector4f[]::new);
    }
}
