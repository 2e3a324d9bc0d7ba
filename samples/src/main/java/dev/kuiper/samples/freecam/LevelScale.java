package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneObject;
import dev.kuiper.spatial.bounds.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;

/**
 * How large a level is, judged from a sample of its triangles. Places are relative to the scene's origin.
 *
 * @param core the box around it, without stray objects, a giant ground or a sky dome
 * @param middle the median of its triangles
 * @param eyeHeight that of a person in it, in its units
 */
record LevelScale(Box core, Vector3d middle, double eyeHeight) {
    static final double EYE_IN_METRES = 1.7;

    private static final int SAMPLES = 20_000;

    /** What reaches this many times farther from the middle than everything before it is not part of the core. */
    private static final double GAP = 6;

    /** A triangle's box, and the area of steep surface that it stands for. */
    private record Probe(Box box, double wallArea) {}

    static LevelScale of(Scene scene) {
        List<Probe> probes = probes(scene);
        Vector3d middle = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            middle.setComponent(
                    axis, median(probes, box -> box.center(new Vector3d()).get(along)));
        }
        probes.sort(Comparator.comparingDouble(probe -> reach(probe.box(), middle)));
        int kept = probes.size() / 2;
        double limit = 0;
        do {
            limit = Math.max(limit, GAP * reach(probes.get(kept++).box(), middle));
        } while (kept < probes.size() && reach(probes.get(kept).box(), middle) <= limit);
        probes = probes.subList(0, kept);

        Box core = probes.stream().map(Probe::box).reduce(Box.EMPTY, Box::merge);
        for (SceneObject object : scene.objects()) {
            Box box = scene.box(object);
            core = reach(box, middle) <= limit ? core.merge(box) : core;
        }
        if (core.size(new Vector3d()).length() == 0) {
            core = core.merge(scene.box()).merge(new Box(-1, -1, -1, 1, 1, 1));
        }
        return new LevelScale(core, middle, eyeHeight(probes, core));
    }

    double diagonal() {
        return core.size(new Vector3d()).length();
    }

    double width() {
        return Math.max(core.maxX() - core.minX(), core.maxZ() - core.minZ());
    }

    double height() {
        return core.maxY() - core.minY();
    }

    /** Every object gives about as many, so that one finely divided dome does not outvote a town. */
    private static List<Probe> probes(Scene scene) {
        List<Probe> probes = new ArrayList<>();
        Triangles t = new Triangles(scene);
        int objects = scene.objects().size();
        int quota = Math.max(1, SAMPLES / objects);
        for (int id = 0; id < objects; id += Math.max(1, objects / SAMPLES)) {
            SceneObject object = scene.objects().get(id);
            int count = t.count(object);
            int taken = Math.min(count, quota);
            for (int i = 0; i < taken; i++) {
                // Copies of a mesh start at different triangles.
                t.read(object, (int) (((long) i * count / taken + id) % count));
                double area = t.normal.length();
                boolean steep = Math.abs(t.normal.y) < area / 2;
                probes.add(new Probe(point(t.a).merge(point(t.b)).merge(point(t.c)), steep ? area * count / taken : 0));
            }
        }
        return probes;
    }

    /** Files rarely state their unit, so this takes the smallest of mm, cm and m in which a person fits under the walls. */
    private static double eyeHeight(List<Probe> probes, Box core) {
        double walls = wallHeight(probes, Box::maxY, 0.85) - wallHeight(probes, Box::minY, 0.15);
        double detail = median(probes, box -> box.size(new Vector3d()).length());
        double diagonal = core.size(new Vector3d()).length();
        for (double metre : new double[] {1000, 100, 1}) {
            if (walls >= 2 * metre && (metre == 1 || detail >= 0.005 * metre)) {
                return Math.max(EYE_IN_METRES * metre, diagonal / 50_000);
            }
        }
        return walls > 0 ? Math.max(0.6 * walls, diagonal / 1000) : diagonal / 100;
    }

    /** The height below which a share of the walls' area lies, or 0 if there are none. */
    private static double wallHeight(List<Probe> probes, ToDoubleFunction<Box> height, double share) {
        List<Probe> walls = probes.stream()
                .filter(probe -> probe.wallArea() > 0)
                .sorted(Comparator.comparingDouble(probe -> height.applyAsDouble(probe.box())))
                .toList();
        double left = share * walls.stream().mapToDouble(Probe::wallArea).sum();
        for (Probe wall : walls) {
            left -= wall.wallArea();
            if (left <= 0) {
                return height.applyAsDouble(wall.box());
            }
        }
        return 0;
    }

    private static double median(List<Probe> probes, ToDoubleFunction<Box> measure) {
        return probes.stream().map(Probe::box).mapToDouble(measure).sorted().toArray()[probes.size() / 2];
    }

    private static double reach(Box box, Vector3d from) {
        return Vector3d.length(
                Math.max(from.x - box.minX(), box.maxX() - from.x),
                Math.max(from.y - box.minY(), box.maxY() - from.y),
                Math.max(from.z - box.minZ(), box.maxZ() - from.z));
    }

    private static Box point(Vector3d p) {
        return new Box((float) p.x, (float) p.y, (float) p.z, (float) p.x, (float) p.y, (float) p.z);
    }
}
