package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.SphereIndex;

/** One library's way to cull a {@link CullingScene}. It builds the frusta of all the scene's poses beforehand. */
interface SceneCuller {
    /** Writes the ids of the objects that are seen from a pose to the start of {@code visible}, and counts them. */
    int cull(int pose, int[] visible);

    static SceneCuller named(String name, CullingScene scene) {
        boolean boxes = scene.hasBoxes();
        return switch (name) {
            case "joml" -> new JomlCuller(scene);
            case "libgdx" -> new LibgdxCuller(scene);
            case "jme" -> new JmeCuller(scene);
            case "plainLoop" -> new PlainLoopCuller(scene);
            case "jomlTree" -> new JomlTreeCuller(scene);
            case "scalar" -> kuiper(scene, boxes ? Culler.scalar(scene.boxes()) : Culler.scalar(scene.spheres()));
            case "simd" -> kuiper(scene, boxes ? Culler.simd(scene.boxes()) : Culler.simd(scene.spheres()));
            case "parallel" -> kuiper(scene, boxes ? Culler.parallel(scene.boxes()) : Culler.parallel(scene.spheres()));
            case "indexed" -> kuiper(scene, SphereIndex.of(scene.spheres()));
            default -> throw new IllegalArgumentException("No culler is called " + name);
        };
    }

    private static SceneCuller kuiper(CullingScene scene, Culler culler) {
        Frustum[] frusta = scene.poses().stream().map(CameraPose::frustum).toArray(Frustum[]::new);
        return (pose, ids) -> culler.cull(frusta[pose], ids);
    }
}
