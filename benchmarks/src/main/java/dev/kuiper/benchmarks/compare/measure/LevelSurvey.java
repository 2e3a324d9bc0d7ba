package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.model.Scene;
import dev.kuiper.spatial.bounds.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * What a report shows of a user's level.
 *
 * @param map the level from above, with -Z up
 * @param path where the camera was at each step that was noted, as shares of the map's width and height
 * @param side the map's width, in the level's units
 * @param meshes those that cost the most triangles, the costliest first
 * @param triangles what all meshes together cost a frame
 */
public record LevelSurvey(Picture map, List<PathPoint> path, double side, List<MeshCost> meshes, double triangles) {
    private static final int MAP_PIXELS = 720;
    private static final int MESHES_LISTED = 10;

    /** A measured frame's place on the map. */
    public record PathPoint(long step, double x, double y) {}

    /** The mean triangles a frame of all objects whose mesh has a name, and how many such objects the level has. */
    public record MeshCost(String name, long objects, double triangles) {}

    /** {@code triangles} are the means a frame, by mesh. */
    static LevelSurvey of(Loop loop, Scene scene, List<FrameRecord> frames, Map<String, Double> triangles) {
        Box shown = bulkOf(scene);
        for (FrameRecord frame : frames) {
            Vector3f eye = new Vector3f().set(frame.eye().sub(scene.origin(), new Vector3d()));
            shown = shown.merge(new Box(eye.x, eye.y, eye.z, eye.x, eye.y, eye.z));
        }
        Vector3d size = shown.size(new Vector3d());
        double side = 1.08 * Math.max(Math.max(size.x, size.z), size.y / 10);
        Vector3d center = shown.center(new Vector3d()).add(scene.origin());
        List<PathPoint> path = frames.stream()
                .map(frame -> new PathPoint(
                        frame.step(),
                        (frame.eye().x() - center.x) / side + 0.5,
                        (frame.eye().z() - center.z) / side + 0.5))
                .toList();

        Map<String, Long> objects = scene.objects().stream()
                .collect(Collectors.groupingBy(
                        object -> scene.models().get(object.model()).name(), Collectors.counting()));
        List<MeshCost> meshes = triangles.entrySet().stream()
                .filter(mesh -> mesh.getValue() > 0 && objects.containsKey(mesh.getKey()))
                .map(mesh -> new MeshCost(mesh.getKey(), objects.getOrDefault(mesh.getKey(), 0L), mesh.getValue()))
                .sorted(Comparator.comparingDouble(MeshCost::triangles)
                        .reversed()
                        .thenComparing(MeshCost::name))
                .limit(MESHES_LISTED)
                .toList();
        double all =
                triangles.values().stream().mapToDouble(Double::doubleValue).sum();
        return new LevelSurvey(loop.overhead(center, side / 2, MAP_PIXELS), path, side, meshes, all);
    }

    /** The box around all but the hundredth of the objects that reach farthest, such as a vast ground or a stray one. */
    private static Box bulkOf(Scene scene) {
        return scene.objects().stream()
                .map(scene::box)
                .sorted(Comparator.comparingDouble(
                        box -> Math.max(Math.max(-box.minX(), box.maxX()), Math.max(-box.minZ(), box.maxZ()))))
                .limit(scene.objects().size() - scene.objects().size() / 100)
                .reduce(Box.EMPTY, Box::merge);
    }
}
