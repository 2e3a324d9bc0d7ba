package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.FieldModels;
import dev.kuiper.spatial.culling.Occluder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The occluders of models at each level of detail: the triangles of their opaque parts. A cut-out hides nothing. */
final class ModelOccluders {
    /** Up to this many models are prepared at once. Of more, most are never near, so each waits until it is. */
    private static final int MOST_PREPARED = 100;

    private final Map<GpuModel, List<@Nullable List<Occluder>>> prepared = new HashMap<>();

    /** Does now what would otherwise stall later frames. */
    void prepare(FieldModels models) {
        for (int model = 0; models.count() <= MOST_PREPARED && model < models.count(); model++) {
            for (int level = 0;
                    models.get(model).isAtRest() && level < models.get(model).meshLevels();
                    level++) {
                of(models.get(model).gpu, level);
            }
        }
    }

    List<Occluder> of(GpuModel gpu, int level) {
        List<@Nullable List<Occluder>> levels =
                prepared.computeIfAbsent(gpu, key -> new ArrayList<>(Collections.nCopies(key.levels(), null)));
        List<Occluder> own = levels.get(level);
        if (own == null) {
            own = Stream.of(false, true)
                    .flatMap(twoSided -> build(gpu, level, twoSided).stream())
                    .filter(each -> each.triangles() > 0)
                    .toList();
            levels.set(level, own);
        }
        return own;
    }

    private static Optional<Occluder> build(GpuModel gpu, int level, boolean twoSided) {
        List<GpuModel.Part> parts = gpu.parts.stream()
                .filter(part -> part.source().material().cutoff() <= 0
                        && !part.source().material().blended()
                        && part.source().material().twoSided() == twoSided)
                .toList();
        int corners =
                parts.stream().mapToInt(part -> gpu.indexCount(part, level)).sum();
        if (corners == 0) {
            return Optional.empty();
        }
        FloatBuffer positions = FloatBuffer.allocate(3
                * parts.stream()
                        .mapToInt(part -> part.source().mesh().vertices())
                        .sum());
        IntBuffer indices = IntBuffer.allocate(corners);
        Vector3f point = new Vector3f();
        for (GpuModel.Part part : parts) {
            Matrix4fc rest = gpu.model.restMatrix(part.source().node());
            int[] own = gpu.indices(part, level);
            for (int i = 0; i < own.length; i++) {
                // A mirrored part is drawn with its other side as the front.
                indices.put(positions.position() / 3 + own[rest.determinant3x3() < 0 ? own.length - 1 - i : i]);
            }
            float[] xyz = part.source().mesh().positions();
            for (int i = 0; i < xyz.length; i += 3) {
                rest.transformPosition(xyz[i], xyz[i + 1], xyz[i + 2], point);
                positions.put(point.x).put(point.y).put(point.z);
            }
        }
        return Optional.of(Occluder.of(positions.array(), indices.array(), twoSided));
    }
}
