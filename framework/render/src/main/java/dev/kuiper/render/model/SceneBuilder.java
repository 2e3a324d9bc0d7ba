package dev.kuiper.render.model;

import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** Makes a scene of what was read from a file: shares equal meshes, cuts large ones, and makes levels of detail. */
final class SceneBuilder {
    private static final int PIECE_TRIANGLES = 512;

    /** A node is large if its radius is this share of the level's. */
    private static final double LARGE = 1.0 / 8;

    /** The level's radius holds this share of its triangles, so that a sky dome or a stray object does not count. */
    private static final double BULK = 0.9;

    /** The shares of the whole load that are done when cutting starts, and when it ends. */
    private static final double READ = 0.4;

    private static final double CUT = 0.5;

    private final ImportedFile file;
    private final ObjDoubleConsumer<String> progress;
    private final Map<Surface, Integer> models = new LinkedHashMap<>();

    /** A node that has meshes, with a sphere around them in the file's coordinates. */
    private record Placed(int node, MeshGroup group, Vector3d center, double radius, long triangles) {}

    /** {@code progress} is called often, and may throw to end the work. */
    SceneBuilder(ImportedFile file, ObjDoubleConsumer<String> progress) {
        this.file = file;
        this.progress = progress;
    }

    Scene build() {
        progress.accept("cutting meshes", READ);
        List<Placed> placed = place();
        if (placed.isEmpty()) {
            throw new BadModelException("every mesh is scaled to nothing. Check the scale and export it again.");
        }
        Set<MeshGroup> large = large(placed);
        // Pieces grow in a very heavy level, so that they fit among the models. On average they are over a third full.
        int most = (int) Math.max(
                PIECE_TRIANGLES,
                4 * large.stream().mapToLong(MeshGroup::triangles).sum() / Scene.MOST_MODELS);
        Map<MeshGroup, List<Integer>> pieces = new HashMap<>();
        List<SceneObject> objects = new ArrayList<>();
        for (Placed place : placed) {
            List<Integer> own = pieces.computeIfAbsent(
                    place.group(),
                    group -> register(
                            large.contains(group)
                                    ? group.cut(most, () -> progress.accept("cutting meshes", READ))
                                    : group.centered()));
            ModelLimit.OBJECTS.check((long) objects.size() + own.size(), Purpose.LEVEL);
            Matrix4dc transform =
                    file.worlds().get(place.node()).translate(place.group().offset(), new Matrix4d());
            String name = file.model().nodes().get(place.node()).name();
            own.forEach(model -> objects.add(new SceneObject(name, model, transform)));
        }
        return new Scene(file.model().name(), simplified(), objects, file.cameras());
    }

    private List<Placed> place() {
        Map<List<Object>, Surface> seen = new HashMap<>();
        Map<Surface, Surface> distinct = new HashMap<>();
        Map<Integer, List<Surface>> byNode = new LinkedHashMap<>();
        for (int i = 0; i < file.meshNames().size(); i++) {
            Model.Part part = file.model().parts().get(i);
            String given = file.meshNames().get(i);
            String name =
                    given.isEmpty() ? file.model().nodes().get(part.node()).name() : given;
            Surface surface = seen.computeIfAbsent(
                    List.of(part.mesh(), part.material()),
                    key -> distinct.computeIfAbsent(new Surface(name, part.mesh(), part.material()), first -> first));
            byNode.computeIfAbsent(part.node(), node -> new ArrayList<>(1)).add(surface);
        }
        Map<List<Surface>, MeshGroup> groups = new HashMap<>();
        List<Placed> placed = new ArrayList<>();
        byNode.forEach((node, surfaces) -> {
            Matrix4dc world = file.worlds().get(node);
            if (hasArea(world)) {
                MeshGroup group = groups.computeIfAbsent(surfaces, MeshGroup::new);
                Vector3d center = world.transformPosition(group.box().center(new Vector3d()));
                Vector3d size = group.box()
                        .transform(new Matrix4f(world).setTranslation(0, 0, 0))
                        .size(new Vector3d());
                placed.add(new Placed(node, group, center, size.length() / 2, group.triangles()));
            }
        });
        return placed;
    }

    /** Files hide a node by scaling it to a point or a line. One that is only flattened still shows. */
    private static boolean hasArea(Matrix4dc world) {
        Vector3d x = world.getColumn(0, new Vector3d());
        Vector3d y = world.getColumn(1, new Vector3d());
        Vector3d z = world.getColumn(2, new Vector3d());
        Vector3d area = new Vector3d();
        return x.cross(y, area).lengthSquared()
                        + y.cross(z, area).lengthSquared()
                        + z.cross(x, area).lengthSquared()
                > 0;
    }

    private static Set<MeshGroup> large(List<Placed> placed) {
        List<Placed> heavy =
                placed.stream().filter(place -> place.group().isHeavy()).toList();
        Set<MeshGroup> large = new LinkedHashSet<>();
        if (!heavy.isEmpty()) {
            Vector3d middle = new Vector3d(
                    quantile(placed, place -> place.center().x, 0.5),
                    quantile(placed, place -> place.center().y, 0.5),
                    quantile(placed, place -> place.center().z, 0.5));
            double radius = quantile(placed, place -> place.center().distance(middle) + place.radius(), BULK);
            heavy.stream().filter(place -> place.radius() >= LARGE * radius).forEach(place -> large.add(place.group()));
        }
        return large;
    }

    /** The value that a share of all triangles do not exceed. */
    private static double quantile(List<Placed> placed, ToDoubleFunction<Placed> value, double share) {
        double left = share * placed.stream().mapToLong(Placed::triangles).sum();
        List<Placed> sorted =
                placed.stream().sorted(Comparator.comparingDouble(value)).toList();
        int at = 0;
        while (left > sorted.get(at).triangles()) {
            left -= sorted.get(at++).triangles();
        }
        return value.applyAsDouble(sorted.get(at));
    }

    private List<Integer> register(List<Surface> surfaces) {
        List<Integer> indices = new ArrayList<>();
        surfaces.forEach(surface -> indices.add(models.computeIfAbsent(surface, absent -> models.size())));
        ModelLimit.MESHES.check(models.size(), Purpose.LEVEL);
        return indices;
    }

    /** The models, with all worked out that the renderer would else ask of them one by one. */
    private List<Model> simplified() {
        long total = models.keySet().stream()
                .mapToLong(surface -> surface.mesh().triangles())
                .sum();
        AtomicLong done = new AtomicLong();
        return List.copyOf(models.keySet()).parallelStream()
                .map(surface -> {
                    synchronized (done) {
                        progress.accept("making levels of detail", CUT + (1 - CUT) * done.get() / total);
                    }
                    Model model = surface.model();
                    surface.mesh().levels();
                    model.sphere();
                    model.box();
                    done.addAndGet(surface.mesh().triangles());
                    return model;
                })
                .toList();
    }
}
