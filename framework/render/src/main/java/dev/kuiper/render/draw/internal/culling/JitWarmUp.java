package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Runs the code that culls a large field until the JIT has compiled it. In a small field nobody notices the first frames, but
 * vector code that is not yet compiled takes seconds for a million spheres.
 */
final class JitWarmUp {
    static final Detail DETAIL = new Detail(300, true);

    private static final int FEWEST_INSTANCES = 200_000;
    private static final int SAMPLE = 4096;
    private static final long NANOS = 400_000_000;
    private static final long OCCLUSION_NANOS = 1_500_000_000;

    private JitWarmUp() {}

    static void run(InstanceField field, CpuListBuilder cpu) {
        if (field.count() < FEWEST_INSTANCES) {
            return;
        }
        Spheres few = new Spheres(SAMPLE);
        for (int id = 0; id < SAMPLE; id++) {
            few.set(
                    id,
                    field.spheres().x(id),
                    field.spheres().y(id),
                    field.spheres().z(id),
                    field.spheres().radius(id));
        }
        Culler simd = Culler.simd(few);
        int[] found = new int[SAMPLE];
        Lens lens = Lens.of(
                0.1,
                Math.max(
                        1,
                        field.layout.wraps()
                                ? field.fadeEnd()
                                : 200 * field.spheres().radius(0)));

        long end = System.nanoTime() + NANOS;
        for (int id = 0; id < SAMPLE && System.nanoTime() < end; id++) {
            Vector3d eye = new Vector3d(few.x(id), few.y(id), few.z(id)).add(field.origin());
            View view = new Viewpoint(eye, new Quaterniond().rotationY(id), lens, 1, 4).seenFrom(eye);
            cpu.findInView(field.block(eye, 0), view, null);
            for (int again = 0; again < 20; again++) {
                simd.cull(view.frustum(), -few.x(id), -few.y(id), -few.z(id), found);
            }
        }
    }

    /** Culls a field's first view over and over, into a buffer of its own. Only the modes that need this pay for it. */
    static void occlusion(InstanceField field, CpuListBuilder cpu, OcclusionFilter filter, CullingJob.Question first) {
        if (field.count() < FEWEST_INSTANCES) {
            return;
        }
        OcclusionBuffer spare = OcclusionBuffer.simd(CpuOcclusionCulling.COLUMNS, CpuOcclusionCulling.ROWS);
        for (long end = System.nanoTime() + OCCLUSION_NANOS; System.nanoTime() < end; spare.clear()) {
            cpu.findInView(
                    first.block(), first.view(), filter.begin(spare, first.block(), first.view(), first.seconds()));
        }
    }
}
