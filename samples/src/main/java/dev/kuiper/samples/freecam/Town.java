package dev.kuiper.samples.freecam;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Fills blocks from the middle outwards until the count is used up, so a larger town has the same middle. */
final class Town {
    // The field's models: the houses, then these.
    static final int TREE = House.STYLES.size();
    static final int LAMP = TREE + 1;
    static final int PLANTER = TREE + 2;
    static final int CAR = TREE + 3;

    private static final int FEWEST_IN_BLOCK = 28;
    private static final int HOUSES_IN_ROW = 6;
    private static final float PAVEMENT = Paving.LEVEL + Paving.KERB;

    // Distances from the middle of a street.
    private static final float PARKING = 2.35f;
    private static final float KERBSIDE = 3.95f;

    private static final int[] PLASTER = {0xFFF6E4, 0xFFE0A0, 0xFFCFB8, 0xC4E0F5, 0xD3EBC4, 0xFFD8D8, 0xFFE9B8};
    private static final int[] PAINT = {0x8FCDEB, 0xF07868, 0xFFD866, 0x96DCC0, 0xF7F0DE, 0x7C9BD6, 0xF7AC6E};
    private static final int[] LEAVES = {0xFFFFFF, 0xE4FFD8, 0xFFF0B0, 0xD0E8D0};
    private static final int[] PLAIN = {0xFFFFFF};

    /** From none to three quarter turns about Y. */
    private static final List<Quaternionfc> TURNS = List.of(
            new Quaternionf(),
            new Quaternionf(0, 1, 0, 1).normalize(),
            new Quaternionf(0, 1, 0, 0),
            new Quaternionf(0, -1, 0, 1).normalize());

    private final Field field;
    private final SplittableRandom random;
    private final Vector3f position = new Vector3f();
    private final Vector3f scale = new Vector3f();
    private int placed;

    private Town(Field field, long seed) {
        this.field = field;
        random = new SplittableRandom(seed);
    }

    static Scenery build(Stage stage) {
        List<Model> models = models();
        Town town = new Town(stage.field(models, stage.count()), stage.seed());
        Iterator<Block> blocks =
                Block.nearest(stage.count() / FEWEST_IN_BLOCK + 1).iterator();
        int remoteness = 0;
        while (town.placed < stage.count()) {
            Block block = blocks.next();
            town.fill(block);
            remoteness = block.remoteness();
        }
        float diameter = (float) Math.sqrt(remoteness) * Block.CELL;
        float sight = Math.max(1_500, Math.min(3_000, diameter));
        return new Scenery(town.field, models, Paving.streets(stage, remoteness), new Streets(remoteness), sight, 48);
    }

    static List<Model> models() {
        List<Model> models = new ArrayList<>();
        House.STYLES.forEach(style -> models.add(House.build(style)));
        models.addAll(List.of(Props.tree(), Props.lamp(), Props.planter(), Props.car()));
        return models;
    }

    private void fill(Block block) {
        float x = Block.ORIGIN_X + block.column() * Block.CELL;
        float z = block.row() * Block.CELL;
        fillLots(block);
        for (int cell = 0; cell < block.columns(); cell++) {
            furnish(true, x + cell * Block.CELL, z, 1);
            furnish(true, x + cell * Block.CELL, z + block.rows() * Block.CELL, -1);
        }
        for (int cell = 0; cell < block.rows(); cell++) {
            furnish(false, z + cell * Block.CELL, x, 1);
            furnish(false, z + cell * Block.CELL, x + block.columns() * Block.CELL, -1);
        }
    }

    /** Two rows of houses, back to back, or of trees. */
    private void fillLots(Block block) {
        float middleX = block.middleX();
        float middleZ = block.middleZ();
        boolean alongX = block.liesAlongX();
        for (int side = -1; side <= 1; side += 2) {
            int style = random.nextInt(TREE);
            for (int lot = 0; lot < HOUSES_IN_ROW; lot++) {
                // Neighbours overlap a little, so no crack shows what is behind. They stand out of line, so no two
                // walls share a plane.
                float setback = lot % 2 * 0.2f + random.nextFloat(0.02f, 0.14f);
                float along = (lot - (HOUSES_IN_ROW - 1) / 2f) * (House.WIDTH - 0.06f) + side * 0.08f;
                float across = side * (House.WIDTH / 2 - setback);
                at(alongX, (alongX ? middleX : middleZ) + along, PAVEMENT, (alongX ? middleZ : middleX) + across);
                if (block.isGarden()) {
                    position.add(random.nextFloat(-1.2f, 1.2f), 0, random.nextFloat(-1.2f, 1.2f));
                    scale.set(random.nextFloat(1.1f, 1.7f));
                    place(TREE, random.nextInt(4), LEAVES);
                } else {
                    style = (style + random.nextInt(1, TREE)) % TREE;
                    scale.set(1, random.nextFloat(0.95f, 1.08f), 1);
                    place(style, random.nextInt(4), PLASTER);
                }
            }
        }
    }

    /** One side of a street, for the length of a cell. Nothing stands on the crossing, from 14.7 to 17.5 along it. */
    private void furnish(boolean alongX, float start, float middle, int side) {
        float kerbside = middle + side * KERBSIDE;
        int turn = (alongX ? 1 : 0) + (side > 0 == alongX ? 0 : 2);

        at(alongX, start + (side > 0 ? 6.2f : 9.2f), PAVEMENT, kerbside);
        scale.set(random.nextFloat(0.85f, 1.05f));
        place(TREE, random.nextInt(4), LEAVES);

        scale.set(1);
        at(alongX, start + (side > 0 ? 11.6f : 13.9f), PAVEMENT, kerbside - side * 0.25f);
        place(LAMP, turn, PLAIN);
        at(alongX, start + (side > 0 ? 13.8f : 12.2f), PAVEMENT, kerbside);
        place(PLANTER, turn, PLAIN);

        for (int bay = 0; bay < 2; bay++) {
            if (random.nextBoolean()) {
                at(
                        alongX,
                        start + 7.4f + 4.5f * bay + random.nextFloat(-0.3f, 0.3f),
                        Paving.LEVEL,
                        middle + side * PARKING);
                place(CAR, turn, PAINT);
            }
        }
    }

    private void at(boolean alongX, float along, float y, float across) {
        position.set(alongX ? along : across, y, alongX ? across : along);
    }

    private void place(int model, int quarterTurns, int[] tints) {
        if (placed < field.count()) {
            field.place(placed, model, position, TURNS.get(quarterTurns), scale);
            field.tint(placed++, tints[random.nextInt(tints.length)]);
        }
    }
}
