package dev.kuiper.samples.asteroids;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The rocks that the sample makes for an input script's count and seed, for tests to work out the answers from. */
record Survey(Belt belt, double period) {
    static Survey of(String script) {
        AtomicReference<Belt> belt = new AtomicReference<>();
        SampleEntry surveyor = Scenes.still(stage -> {
            // Only the number of shapes and their radius decide where the rocks lie.
            Model shape = Scenes.cube(Material.of(Color.WHITE)).centered(1);
            belt.set(new Belt(stage, Collections.nCopies(8, shape), false));
            return frame -> {};
        });
        new Playback(surveyor, "8x8", script).close();
        return new Survey(belt.get(), 2.0 * belt.get().reach());
    }

    IntStream ids() {
        return IntStream.range(0, belt.rocks().count());
    }

    double radius(int id) {
        return belt.rocks().spheres().radius(id);
    }

    /** From a point to a rock's nearest image. */
    Vector3d offset(int id, Vector3dc from) {
        Spheres spheres = belt.rocks().spheres();
        return new Vector3d(
                Math.IEEEremainder(spheres.x(id) - from.x(), period),
                Math.IEEEremainder(spheres.y(id) - from.y(), period),
                Math.IEEEremainder(spheres.z(id) - from.z(), period));
    }

    /** The rocks that a sphere touches on its way between two points that are much less than a period apart. */
    Set<Integer> along(Vector3dc from, Vector3dc to, double radius) {
        Vector3d motion = to.sub(from, new Vector3d());
        return ids().filter(id -> {
                    Vector3d offset = offset(id, from);
                    double share = motion.length() == 0
                            ? 0
                            : Math.max(0, Math.min(1, offset.dot(motion) / motion.lengthSquared()));
                    return offset.fma(-share, motion).length() <= radius + radius(id);
                })
                .boxed()
                .collect(Collectors.toSet());
    }

    boolean touches(Vector3dc center, double radius) {
        return ids().anyMatch(id -> offset(id, center).length() <= radius + radius(id));
    }
}
