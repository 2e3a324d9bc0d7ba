package dev.kuiper.benchmarks.jmh;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.SphereIndex;

/** One library's way to cull a {@link CullingScene}. It builds the frusta of all the scene's shots beforehand. */
interface Contestant {
    /** Writes the ids of the objects that a shot sees to the start of {@code visible}, and counts them. */
    int cull(int shot, int[] visible);

    static Contestant named(String name, CullingScene scene) {
        boolean boxes = scene.hasBoxes();
        return switch (name) {
            case "joml" -> new JomlContestant(scene);
            case "libgdx" -> new LibgdxContestant(scene);
            case "jme" -> new JmeContestant(scene);
            case "scalar" -> kuiper(scene, boxes ? Culler.scalar(scene.boxes()) : Culler.scalar(scene.spheres()));
            case "simd" -> kuiper(scene, boxes ? Culler.simd(scene.boxes()) : Culler.simd(scene.spheres()));
            case "parallel" -> kuiper(scene, boxes ? Culler.parallel(scene.boxes()) : Culler.parallel(scene.spheres()));
            case "indexed" -> kuiper(scene, SphereIndex.of(scene.spheres()));
            default -> throw new IllegalArgumentException("No contestant is called " + name);
        };
    }

    private static Contestant kuiper(CullingScene scene, Culler culler) {
        Frustum[] frusta = scene.shots().stream().map(Shot::frustum).toArray(Frustum[]::new);
        return (shot, ids) -> culler.cull(frusta[shot], ids);
    }
}
