package dev.kuiper.samples.flight;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.common.FieldAnimation;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Stands the landmarks on the ground. Square districts spiral out from the start, so a higher count only adds to the
 * edge. A district holds one mountain, or a landmark on each of its plots, and no two landmarks touch.
 */
final class Countryside {
    /** No landmark comes this near the line x = 0, along which the ship sets out. */
    static final float AVENUE = 600;

    private static final float PLOT = 2_400;
    private static final int PLOTS_A_SIDE = 4;
    private static final float DISTRICT = PLOT * PLOTS_A_SIDE;

    /** Mountains keep this many districts from the start. */
    private static final int LOWLANDS = 3;

    private static final int[] TINTS = {0xFFFFFF, 0xFFEBC8, 0xDCF0FF, 0xE0FFD6, 0xFFDCD2};
    private static final List<Landmark> TREES = List.of(Landmark.PINES, Landmark.MAPLES);
    private static final List<Landmark> SIGHTS =
            List.of(Landmark.LIGHTHOUSE, Landmark.WINDMILL, Landmark.PAGODA, Landmark.CASTLE, Landmark.CRYSTALS);

    private final Field field;
    private final boolean userModel;
    private final SplittableRandom random;
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private int placed;

    private Countryside(Stage stage, Optional<Model> own) {
        userModel = own.isPresent();
        field = stage.field(own.map(List::of).orElseGet(Landmark::models), stage.count());
        random = new SplittableRandom(stage.seed());
    }

    /** A field of {@code --count} landmarks, or copies of the user's model. */
    static Field generate(Stage stage) {
        // A hair above the ground, in case the model has a flat floor that would fight with it.
        Optional<Model> own =
                stage.userModel().map(model -> model.standing(1).transformed(new Matrix4f().translation(0, 0.002f, 0)));
        Countryside land = new Countryside(stage, own);
        for (int ring = 0; land.placed < land.field.count(); ring++) {
            // Districts have their centres at half numbers. Walk the ring's four sides at once, the far one first.
            float edge = ring + 0.5f;
            for (int i = 0; i <= 2 * ring; i++) {
                float along = edge - i;
                land.district(along, -edge, ring);
                land.district(-edge, -along, ring);
                land.district(edge, along, ring);
                land.district(-along, edge, ring);
            }
        }
        own.ifPresent(model -> FieldAnimation.start(stage, land.field, model));
        return land.field;
    }

    private void district(float column, float row, int ring) {
        float x = column * DISTRICT + Math.copySign(AVENUE, column);
        float z = row * DISTRICT;
        if (!userModel && ring >= LOWLANDS && random.nextInt(4) == 0) {
            place(Landmark.MOUNTAIN, x, z, DISTRICT);
            return;
        }
        Landmark wood = TREES.get(random.nextInt(TREES.size()));
        for (int i = PLOTS_A_SIDE * PLOTS_A_SIDE - 1; i >= 0; i--) {
            int across = i % PLOTS_A_SIDE;
            int down = i / PLOTS_A_SIDE;
            place(
                    random.nextBoolean() ? wood : SIGHTS.get(random.nextInt(SIGHTS.size())),
                    x + (across + 0.5f) * PLOT - DISTRICT / 2,
                    z + (down + 0.5f) * PLOT - DISTRICT / 2,
                    PLOT);
        }
    }

    /** Puts a landmark anywhere within a square, unless the field is full. */
    private void place(Landmark landmark, float x, float z, float side) {
        if (placed == field.count()) {
            return;
        }
        // A user's model fills at most a unit square, which is wider when it is turned.
        float size = (userModel ? 1_000 : landmark.size) * random.nextFloat(0.7f, 1);
        float slack = (side - size * (userModel ? 1.42f : 1)) / 2;
        position.set(x + slack * random.nextFloat(-1, 1), 0, z + slack * random.nextFloat(-1, 1));
        // Up to 53 degrees either way, so that fronts face the start.
        rotation.set(0, random.nextFloat(-0.5f, 0.5f), 0, 1).normalize();
        field.place(placed, userModel ? 0 : Landmark.ALL.indexOf(landmark), position, rotation, size);
        int tint = TINTS[random.nextInt(TINTS.length)];
        if (!userModel && TREES.contains(landmark)) {
            field.tint(placed, tint);
        }
        placed++;
    }
}
