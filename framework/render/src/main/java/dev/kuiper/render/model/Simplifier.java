package dev.kuiper.render.model;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAllocFloat;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyErrorAbsolute;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyLockBorder;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPermissive;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyVertex_Lock;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyVertex_Protect;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_optimizeVertexCache;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifySloppy;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyWithAttributes;

import dev.kuiper.render.model.internal.geometry.Normals;
import dev.kuiper.render.model.internal.geometry.VertexRemap;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/**
 * Makes a mesh's levels of detail with meshoptimizer, each with 50 to 70% of the triangles of the one before. Careful
 * levels keep the surface's shape and seams. Rough ones merge whatever is near, and serve where the careful ones stall,
 * as they do on loose pieces and dense seams. The last level is empty. A mesh with locked vertices has only careful
 * levels, which keep its border, since the others would open a crack to its neighbours.
 */
final class Simplifier implements AutoCloseable {
    private static final int FEWEST_TRIANGLES = 8;

    /** Levels in this range of triangles are most of what a crowd draws, so each has one more halfway to the next. */
    private static final int FEWEST_FOR_HALF_STEP = 128;

    private static final int MOST_FOR_HALF_STEP = 2560;

    /** A level that keeps more of its parent than this is not worth a draw call of its own. */
    private static final float MOST_KEPT = 0.85f;

    /** Rough levels smear textures, so one must be this much lighter than a careful one of a similar error. */
    private static final int ROUGH_HANDICAP = 2;

    private static final float SIMILAR_ERROR = 1.5f;

    /** Rough levels are made from the last careful one whose error is within this share of the radius. */
    private static final float ROUGH_START = 0.005f;

    /** How much a changed normal counts, beside a moved position. It keeps hard edges from smearing. */
    private static final float NORMAL_WEIGHT = 0.1f;

    /** A wholly changed colour counts as a move by about half the width of the patch that it spreads over. */
    private static final float COLOR_WEIGHT = 0.5f;

    /** The same for a vertex that bending moves by the mesh's radius. */
    private static final float BEND_WEIGHT = 4;

    /** Of a normal, a colour with its alpha and, for a mesh that bends, how far a {@link TrialBend} moves the vertex. */
    private static final float[] WEIGHTS = {
        NORMAL_WEIGHT,
        NORMAL_WEIGHT,
        NORMAL_WEIGHT,
        COLOR_WEIGHT,
        COLOR_WEIGHT,
        COLOR_WEIGHT,
        COLOR_WEIGHT,
        BEND_WEIGHT,
        BEND_WEIGHT,
        BEND_WEIGHT
    };

    private static final int MOST_AT_POSITION = 32;
    private static final int STRIDE = 3 * Float.BYTES;

    private final Mesh mesh;
    private final int[] firstAtPosition;
    private final List<Deviation> deviations = new ArrayList<>();
    private final int attributeCount;

    /** The larger of that at rest and that when bent. */
    private final float radius;

    private final FloatBuffer positions;
    private final FloatBuffer attributes;
    private final IntBuffer source;
    private final IntBuffer result;
    private final ByteBuffer seams;

    private Simplifier(Mesh mesh) {
        this.mesh = mesh;
        firstAtPosition = VertexRemap.byPosition(mesh.positions());
        Deformation bending = mesh.deformation();
        Mesh bent = bending == null ? null : TrialBend.of(mesh, bending);
        deviations.add(new Deviation(mesh));
        if (bent != null) {
            deviations.add(new Deviation(bent));
        }
        radius = Math.max(
                mesh.sphere().radius(), bent == null ? 0 : bent.sphere().radius());
        // A morph may grow a mesh out of a point.
        float unit = Math.max(mesh.sphere().radius(), Math.max(radius / 1000, Float.MIN_NORMAL));
        attributeCount = bent == null ? WEIGHTS.length - 3 : WEIGHTS.length;
        positions = memAllocFloat(mesh.positions().length).put(mesh.positions()).flip();
        attributes = memAllocFloat(attributeCount * mesh.vertices());
        for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
            attributes.put(mesh.normals(), 3 * vertex, 3);
            for (int shift = 0; shift < 24; shift += 8) {
                attributes.put((mesh.colors()[vertex] >> shift & 0xFF) / 255f);
            }
            // Where it is the same all over, as it nearly always is, zeros leave the sums of errors as they are.
            attributes.put(((mesh.colors()[vertex] >>> 24) - (mesh.colors()[0] >>> 24)) / 255f);
            for (int i = 3 * vertex; bent != null && i < 3 * vertex + 3; i++) {
                attributes.put((bent.positions()[i] - mesh.positions()[i]) / unit);
            }
        }
        attributes.flip();
        source = memAllocInt(mesh.indices().length);
        result = memAllocInt(mesh.indices().length);
        seams = memCalloc(mesh.vertices());
    }

    static List<Mesh.Level> levelsOf(Mesh mesh) {
        try (Simplifier simplifier = new Simplifier(mesh)) {
            List<Mesh.Level> careful = simplifier.careful();
            if (!mesh.locked().isEmpty()) {
                return List.copyOf(careful);
            }
            List<Mesh.Level> all = new ArrayList<>(careful);
            simplifier.rough(careful).stream()
                    .filter(level -> isWorthIt(level, careful))
                    .forEach(all::add);
            all.add(new Mesh.Level(new int[0], Math.max(Float.MIN_VALUE, 2 * simplifier.radius)));
            all.sort(Comparator.comparingDouble(Mesh.Level::error));
            List<Mesh.Level> levels = new ArrayList<>(all.subList(0, 1));
            for (Mesh.Level level : all) {
                int last = levels.get(levels.size() - 1).indices().length;
                if (last > 0 && level.indices().length <= MOST_KEPT * last) {
                    levels.add(level);
                }
            }
            return List.copyOf(levels);
        }
    }

    private static boolean isWorthIt(Mesh.Level rough, List<Mesh.Level> careful) {
        return careful.stream()
                .filter(level -> level.error() <= SIMILAR_ERROR * rough.error())
                .allMatch(level -> ROUGH_HANDICAP * rough.indices().length < level.indices().length);
    }

    private List<Mesh.Level> careful() {
        markSeams();
        mesh.locked().stream()
                .forEach(vertex -> seams.put(vertex, (byte) (seams.get(vertex) | meshopt_SimplifyVertex_Lock)));
        List<Mesh.Level> levels = new ArrayList<>();
        Mesh.Level last = level(mesh.indices(), 0);
        while (last != null) {
            levels.add(last);
            int triangles = last.indices().length / 3;
            Mesh.Level half = triangles < 2 * FEWEST_TRIANGLES ? null : simplified(last, triangles / 2);
            if (half != null && triangles >= FEWEST_FOR_HALF_STEP && triangles <= MOST_FOR_HALF_STEP) {
                // No level is made from this one, since every generation adds to the error.
                Mesh.Level between = simplified(last, triangles * 7 / 10);
                if (between != null
                        && between.error() < half.error()
                        && half.indices().length <= MOST_KEPT * between.indices().length) {
                    levels.add(between);
                }
            }
            last = half;
        }
        return levels;
    }

    /** A level with about so many triangles, or null if too few could be removed. */
    private Mesh.@Nullable Level simplified(Mesh.Level parent, int triangles) {
        int border = mesh.locked().isEmpty() ? 0 : meshopt_SimplifyLockBorder;
        try (MemoryStack stack = stackPush()) {
            FloatBuffer stepError = stack.floats(0);
            long count = meshopt_simplifyWithAttributes(
                    result,
                    load(parent.indices()),
                    positions,
                    mesh.vertices(),
                    STRIDE,
                    attributes,
                    (long) attributeCount * Float.BYTES,
                    stack.floats(WEIGHTS).limit(attributeCount),
                    seams,
                    3L * triangles,
                    mesh.sphere().radius(),
                    meshopt_SimplifyErrorAbsolute | meshopt_SimplifyPermissive | border,
                    stepError);
            if (count == 0 || count > parent.indices().length * MOST_KEPT) {
                return null;
            }
            // The errors of a level and its parent lie in unrelated places, so they add in squares.
            float estimate = (float) StrictMath.hypot(parent.error(), stepError.get(0));
            // The estimate is a mean, about half the worst case, until whole pieces collapse.
            int[] indices = result(count);
            return level(indices, Math.max(estimate, deviationOf(indices) / 2));
        }
    }

    /** Their error is measured, since meshoptimizer's estimate overlooks the pieces that vanish. */
    private List<Mesh.Level> rough(List<Mesh.Level> careful) {
        Mesh.Level start = careful.stream()
                .filter(level -> level.error() <= ROUGH_START * mesh.sphere().radius())
                .reduce(careful.get(0), (finer, coarser) -> coarser);
        int[] nextAtPosition = VertexRemap.rings(firstAtPosition);
        List<Mesh.Level> levels = new ArrayList<>();
        int[] from = start.indices();
        int[] last = from;
        while (last.length > 2 * 3) {
            long target = last.length * 2L / 9 * 3;
            long count = meshopt_simplifySloppy(
                    result, load(from), positions, mesh.vertices(), STRIDE, null, target, 1, null);
            if (count == 0) {
                break;
            }
            last = result(count);
            faceOutward(last, nextAtPosition);
            levels.add(level(last, Math.max(start.error(), deviationOf(last))));
            // A far finer source gains little and costs time.
            for (Mesh.Level level : levels) {
                from = level.indices().length >= 4L * last.length ? level.indices() : from;
            }
        }
        return levels;
    }

    /** Of the vertices at each corner, takes the one whose normal suits the new triangle best. */
    private void faceOutward(int[] indices, int[] nextAtPosition) {
        Vector3d face = new Vector3d();
        Vector3d normal = new Vector3d();
        for (int i = 0; i < indices.length; i++) {
            Normals.ofFace(mesh.positions(), indices, i / 3, face);
            int start = indices[i];
            double best = Normals.load(mesh.normals(), start, normal).dot(face);
            for (int other = nextAtPosition[start], seen = 0;
                    other != start && seen < MOST_AT_POSITION;
                    other = nextAtPosition[other], seen++) {
                double fit = Normals.load(mesh.normals(), other, normal).dot(face);
                if (fit > best) {
                    best = fit;
                    indices[i] = other;
                }
            }
        }
    }

    private float deviationOf(int[] indices) {
        return (float) deviations.stream()
                .mapToDouble(deviation -> deviation.of(indices))
                .max()
                .orElseThrow();
    }

    private IntBuffer load(int[] indices) {
        return source.clear().put(indices).flip();
    }

    private int[] result(long count) {
        int[] indices = new int[(int) count];
        result.get(0, indices);
        return indices;
    }

    private Mesh.Level level(int[] indices, float error) {
        meshopt_optimizeVertexCache(result, load(indices), mesh.vertices());
        return new Mesh.Level(result(indices.length), error);
    }

    /** Protects the vertices that share a position but not a texture coordinate or colour, so seams stay seams. */
    private void markSeams() {
        for (int vertex = 0; vertex < firstAtPosition.length; vertex++) {
            int other = firstAtPosition[vertex];
            if (differ(mesh.uvs(), other, vertex)
                    || differ(mesh.secondUvs(), other, vertex)
                    || mesh.colors()[other] != mesh.colors()[vertex]) {
                seams.put(vertex, (byte) meshopt_SimplifyVertex_Protect);
            }
        }
    }

    private static boolean differ(float[] uvs, int a, int b) {
        return differ(uvs[2 * a], uvs[2 * b]) || differ(uvs[2 * a + 1], uvs[2 * b + 1]);
    }

    /** Unlike {@code !=}, it takes NaN for equal to itself. */
    private static boolean differ(float a, float b) {
        return a != b && Float.compare(a, b) != 0;
    }

    @Override
    public void close() {
        memFree(positions);
        memFree(attributes);
        memFree(source.clear());
        memFree(result);
        memFree(seams);
    }
}
