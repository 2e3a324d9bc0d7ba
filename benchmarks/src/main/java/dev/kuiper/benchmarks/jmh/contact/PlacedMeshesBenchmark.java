package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.collision.PlacedMeshes;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Asks a large level from random places, with and without a few things that could spoil its tree of boxes. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class PlacedMeshesBenchmark extends BenchmarkDefaults {
    private static final int QUERIES = 1024;
    private static final float FAR = 1e7f;

    /** 100,000 placed rocks, or one mesh of 180,000 triangles. */
    @Param({"rocks", "terrain"})
    public String level;

    /**
     * Three meshes or triangles that are wider than the level and centred in it, or one 10 million units away. {@code
     * cliffs} are three rocks that are ten times as wide as the level, and whose faces run through it.
     */
    @Param({"none", "giants", "cliffs", "outlier"})
    public String extra;

    private final SplittableRandom random = new SplittableRandom(1);
    private PlacedMeshes meshes;
    private Cycle<Ray> rays;
    private Cycle<Sphere> spheres;

    /** Builds the level. The queries are the same with every extra. */
    @Setup
    public void setUp() {
        if (!List.of("none", "giants", "cliffs", "outlier").contains(extra)) {
            throw new IllegalArgumentException("The extra is none, giants, cliffs or outlier, not " + extra);
        }
        Vector3d reach =
                switch (level) {
                    case "rocks" -> new Vector3d(1000);
                    case "terrain" -> new Vector3d(150, 6, 150);
                    default -> throw new IllegalArgumentException("The level is rocks or terrain, not " + level);
                };
        List<Vector3d> places =
                Stream.generate(() -> place(reach)).limit(QUERIES).toList();
        rays = new Cycle<>(places.stream()
                .map(at -> new Ray(at, ContactScene.direction(random)))
                .toList());
        spheres = new Cycle<>(places.stream()
                .map(at -> new Sphere((float) at.x, (float) at.y, (float) at.z, 1))
                .toList());
        meshes = level.equals("rocks") ? rocks(reach) : terrain(reach);
    }

    /** The first hit of an endless ray. */
    @Benchmark
    public Optional<RayHit> ray() {
        return meshes.castRay(rays.next(), Double.POSITIVE_INFINITY);
    }

    /** Whether a sphere of radius 1 touches anything. */
    @Benchmark
    public boolean sphere() {
        return meshes.touches(spheres.next());
    }

    private PlacedMeshes rocks(Vector3d reach) {
        List<Matrix4d> placements = new ArrayList<>();
        for (int i = 0; i < 100_000; i++) {
            placements.add(new Matrix4d()
                    .translation(place(reach))
                    .rotate(ContactScene.rotation(random))
                    .scale(ContactScene.rockRadius(random)));
        }
        if (extra.equals("giants")) {
            for (int i = 0; i < 3; i++) {
                placements.add(new Matrix4d().translation(place(reach)).scale(10_000));
            }
        } else if (extra.equals("outlier")) {
            placements.add(new Matrix4d().translation(FAR, FAR, FAR));
        }
        TriangleTree rock = ContactScene.rock().tree();
        placements.addAll(cliffs(rock, reach));
        return PlacedMeshes.of(Collections.nCopies(placements.size(), rock), placements);
    }

    private PlacedMeshes terrain(Vector3d reach) {
        float[] more =
                switch (extra) {
                    case "giants" ->
                        new float[] {
                            -900, -90, -500, 900, -90, -500, 0, 180, 1300,
                            -900, 90, -900, -900, 90, 900, 1500, -180, 50,
                            -700, -60, 900, 1000, -60, 900, -100, 120, -1600
                        };
                    case "outlier" -> new float[] {FAR, FAR, FAR, FAR + 1, FAR, FAR, FAR, FAR, FAR + 1};
                    default -> new float[0];
                };
        TriangleTree hills = Sheet.of(300, (x, z) -> 5 * StrictMath.sin(x / 9) * StrictMath.cos(z / 13), more);
        TriangleTree rock = ContactScene.rock().tree();
        List<Matrix4d> placements = cliffs(rock, reach);
        List<TriangleTree> trees = new ArrayList<>(Collections.nCopies(placements.size(), rock));
        trees.add(hills);
        placements.add(new Matrix4d());
        return PlacedMeshes.of(trees, placements);
    }

    /** Each has a point of its surface at a random place in the level. */
    private List<Matrix4d> cliffs(TriangleTree rock, Vector3d reach) {
        List<Matrix4d> cliffs = new ArrayList<>();
        for (int i = 0; i < (extra.equals("cliffs") ? 3 : 0); i++) {
            Matrix4d cliff =
                    new Matrix4d().rotate(ContactScene.rotation(random)).scale(10 * reach.x);
            Ray outwards = new Ray(new Vector3d(), ContactScene.direction(random));
            RayHit face =
                    rock.castRay(cliff, outwards, Double.POSITIVE_INFINITY).orElseThrow();
            cliffs.add(cliff.setTranslation(place(reach).sub(face.point())));
        }
        return cliffs;
    }

    private Vector3d place(Vector3d reach) {
        return new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).mul(reach);
    }
}
