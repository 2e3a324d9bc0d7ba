package dev.kuiper.samples.asteroids;

import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.common.FieldAnimation;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.Grid;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Quaternionf;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The asteroids: a cube of cells that repeats along every axis, and grows with the count. */
final class Belt {
    private static final float CELL_SIZE = 100;
    private static final int ROCKS_PER_CELL = 3;
    private static final int FEWEST_CELLS = 4;
    private static final float SMALLEST_ROCK = 2.2f;
    private static final float LARGEST_ROCK = 36;

    /** No rock comes this near the origin, where the ship and its camera start. */
    private static final float CLEARING = 35;

    private static final int[] TINTS = {0xFFFFFF, 0xFFE9D2, 0xE8D9CC, 0xD5DCE8, 0xFFD6B8, 0xC9C4C0};

    private final List<Model> shapes;
    private final Field rocks;
    private final Spheres bodies;
    private final @Nullable Drift drift;
    private final Grid grid;
    private final float period;
    private double seconds;
    private int pairs;

    /** Scatters rocks that are each one of some models, centred on the origin with radius 1. */
    Belt(Stage stage, List<Model> shapes, boolean drifting) {
        this.shapes = shapes;
        int cells = Math.max(FEWEST_CELLS, (int) Math.round(StrictMath.cbrt((double) stage.count() / ROCKS_PER_CELL)));
        period = cells * CELL_SIZE;
        rocks = stage.field(shapes, stage.count(), new Layout(period, true));

        boolean userModel = stage.has(Setting.MODEL);
        SplittableRandom random = new SplittableRandom(stage.seed());
        Vector3f position = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        for (int id = 0; id < rocks.count(); id++) {
            float radius = radius(random.nextFloat());
            do {
                position.set(random.nextFloat(), random.nextFloat(), random.nextFloat())
                        .sub(0.5f, 0.5f, 0.5f)
                        .mul(period);
            } while (position.length() < CLEARING + radius);
            rotation.set(
                    random.nextFloat() - 0.5f,
                    random.nextFloat() - 0.5f,
                    random.nextFloat() - 0.5f,
                    random.nextFloat() + 0.01f);
            rocks.place(id, random.nextInt(shapes.size()), position, rotation, radius);
            int tint = TINTS[random.nextInt(TINTS.length)];
            if (!userModel) {
                rocks.tint(id, tint);
            }
        }
        // Drifting rocks are simulated apart from the field, which shows them at moments between steps.
        // So are those with a clip: it makes the field's spheres larger, and must not change what collides.
        bodies = drifting || !shapes.get(0).clips().isEmpty() ? copyOf(rocks.spheres()) : rocks.spheres();
        grid = Grid.wrapping(bodies, CELL_SIZE, cells);
        drift = drifting ? new Drift(bodies, grid, period, random) : null;
        if (userModel) {
            FieldAnimation.start(stage, rocks, shapes.get(0));
        }
    }

    private static Spheres copyOf(Spheres spheres) {
        Spheres copy = new Spheres(spheres.count());
        for (int id = 0; id < spheres.count(); id++) {
            copy.set(id, spheres.x(id), spheres.y(id), spheres.z(id), spheres.radius(id));
        }
        return copy;
    }

    /** Many small rocks and a few giants: the reciprocal of the radius is spread evenly. */
    private static float radius(float share) {
        return 1 / (share / SMALLEST_ROCK + (1 - share) / LARGEST_ROCK);
    }

    void step(float stepSeconds) {
        seconds += stepSeconds;
        pairs = drift == null ? 0 : drift.step(stepSeconds);
    }

    void draw(Frame frame) {
        if (drift != null) {
            drift.show(rocks, (float) (1 - frame.blend()) / 60);
        }
        frame.draw(rocks);
    }

    /** The touching pairs of rocks in the last step. */
    int pairs() {
        return pairs;
    }

    void describe(State state) {
        state.put("pairs", pairs);
        if (drift != null) {
            state.put("hash", Long.toHexString(drift.hash()));
        }
    }

    Field rocks() {
        return rocks;
    }

    /** How far one can see before the field would repeat. */
    float reach() {
        return period / 2;
    }

    Grid grid() {
        return grid;
    }

    Model shape(int id) {
        return shapes.get(rocks.model(id));
    }

    /** From a rock's model to its image nearest to a point, relative to that point. */
    Matrix4d matrix(int id, Vector3dc from, Matrix4d result) {
        return rocks.matrix(id, seconds, result)
                .setTranslation(
                        Math.IEEEremainder(bodies.x(id) - from.x(), period),
                        Math.IEEEremainder(bodies.y(id) - from.y(), period),
                        Math.IEEEremainder(bodies.z(id) - from.z(), period));
    }
}
