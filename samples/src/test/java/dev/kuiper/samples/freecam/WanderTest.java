package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneObject;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.camera.FreeCamera;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A walker wanders through a real level, of which it holds only the nearby part. Brute force knows all of it. */
class WanderTest {
    private record Face(String name, Vector3d a, Vector3d b, Vector3d c) {}

    @Test
    void inTheVillageItPassesNoTriangleAndNamesWhatIsAhead() {
        wander(Path.of("../assets/village.gltf"), 10_000);
    }

    static void wander(Path level, int steps) {
        new Playback(
                        Scenes.still(stage -> {
                                    wander(stage, level, steps);
                                    return frame -> {};
                                })
                                .withSettings(Freecam.SPEED, Level.SCENE, Level.CAMERA),
                        "16x16",
                        "0 SET scene " + level)
                .close();
    }

    private static void wander(Stage stage, Path level, int steps) {
        World world = Level.load(stage).orElseThrow();
        List<Face> faces = faces(stage.loadScene(level).scene());
        FreeCamera camera = world.start();
        Walker walker = new Walker(world, camera);
        SplittableRandom random = new SplittableRandom(3);
        double metre = world.metre();
        Vector3d before = chest(world, camera);
        Vector3d listedAt = new Vector3d(Double.POSITIVE_INFINITY);
        List<Face> near = List.of();
        Set<String> names = new HashSet<>();
        double travelled = 0;
        int airborne = 0;
        for (int step = 0; step < steps; step++) {
            if (random.nextInt(45) == 0) {
                camera.turn(random.nextDouble(-2, 2), random.nextDouble(-0.5, 0.3) - camera.pitch());
            }
            walker.step(0, 1, 6 * metre, random.nextInt(100) == 0, 1 / 60.0);
            Vector3d now = chest(world, camera);
            if (now.distance(listedAt) > 8 * metre) {
                listedAt.set(now);
                near = faces.stream()
                        .filter(face -> distance(face, now) < 10 * metre)
                        .toList();
            }
            for (Face face : near) {
                if (Intersectiond.testLineSegmentTriangle(before, now, face.a, face.b, face.c, 1e-14)
                        || distance(face, now) < 0.296 * metre) {
                    throw new AssertionError("At step " + step + " it enters " + face.name);
                }
            }
            airborne = walker.isOnGround() ? 0 : airborne + 1;
            assertThat(airborne).as("steps in the air").isLessThan(300);
            travelled += now.distance(before) / metre;
            before = now;

            if (step % (steps / 100) == 0) {
                Vector3d eye = camera.placement().position().sub(world.origin(), new Vector3d());
                Vector3d ahead = camera.placement().orientation().transform(new Vector3d(0, 0, -1));
                String name = world.solids().nameAlong(eye, ahead);
                assertThat(name).isIn(namesAlong(faces, eye, ahead, 1e-3 * metre));
                names.add(name);
            }
        }
        assertThat(travelled).as("metres, of a tenth for each step").isGreaterThan(0.05 * steps);
        assertThat(names).hasSizeGreaterThan(5);
    }

    /** A point of the capsule's axis, however the eyes lag. */
    private static Vector3d chest(World world, FreeCamera camera) {
        return camera.placement().position().sub(world.origin(), new Vector3d()).sub(0, 0.8 * world.metre(), 0);
    }

    /** Those of the first face that a ray meets, and of any that lie in the same place. */
    private static List<String> namesAlong(List<Face> faces, Vector3d eye, Vector3d ahead, double tolerance) {
        double[] distances = faces.stream()
                .mapToDouble(face -> Intersectiond.intersectRayTriangle(eye, ahead, face.a, face.b, face.c, 1e-14))
                .toArray();
        double first = Double.POSITIVE_INFINITY;
        for (double distance : distances) {
            first = distance >= 0 ? Math.min(first, distance) : first;
        }
        List<String> names = new ArrayList<>();
        for (int i = 0; i < distances.length; i++) {
            if (distances[i] >= 0 && distances[i] <= first + tolerance) {
                names.add(faces.get(i).name);
            }
        }
        return names.isEmpty() ? List.of("") : names;
    }

    private static double distance(Face face, Vector3d point) {
        Vector3d closest = new Vector3d();
        Intersectiond.findClosestPointOnTriangle(face.a, face.b, face.c, point, closest);
        return closest.distance(point);
    }

    private static List<Face> faces(Scene scene) {
        List<Face> faces = new ArrayList<>();
        Triangles t = new Triangles(scene);
        for (SceneObject object : scene.objects()) {
            String name =
                    object.name().isEmpty() ? scene.models().get(object.model()).name() : object.name();
            for (int i = 0; i < t.count(object); i++) {
                t.read(object, i);
                faces.add(new Face(name, new Vector3d(t.a), new Vector3d(t.b), new Vector3d(t.c)));
            }
        }
        return faces;
    }
}
