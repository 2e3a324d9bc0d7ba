package dev.kuiper.samples.assets;

import static dev.kuiper.samples.assets.Shapes.aboutX;
import static dev.kuiper.samples.assets.Shapes.aboutY;
import static dev.kuiper.samples.assets.Shapes.cos;
import static dev.kuiper.samples.assets.Shapes.sin;

import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A walled village. Its streets are rings around a market, so the nearest houses hide nearly all the others. */
final class Village {
    static final String FILE = "village.gltf";

    private static final int PAVING = 0x96948F;
    private static final int GRASS = 0x7FA85A;

    /** The radius of each row of houses. The rows face the market and away from it in turn. */
    private static final int[] ROWS = {24, 32, 48, 56, 72, 80, 96};

    private static final int WALL = 106;

    /** An object. A negative scale mirrors it. */
    record Placed(Model model, Vector3f position, int degrees, Vector3f scale) {}

    /** A camera, with a position and a rotation for every half second. */
    record Shot(String name, List<Vector3f> positions, List<Quaternionf> rotations) {}

    final List<Placed> objects = new ArrayList<>();
    final List<Shot> cameras = List.of(walk(), overview());

    private final Random random = new Random(7);
    private final Model slab = VillagePieces.slab();
    private final Model oak = VillagePieces.oak();
    private final Model tower = VillagePieces.tower();
    private final List<Model> props = List.of(VillagePieces.barrel(), VillagePieces.flowers(), VillagePieces.lantern());
    private final List<Model> houses = List.of(
            VillagePieces.house("cream house", 2, 0xF4E8CE, 0xB9583A, 0x3F7F6A),
            VillagePieces.house("ochre house", 2, 0xEDC372, 0x8F4A36, 0x4A6E9C),
            VillagePieces.house("blue house", 2, 0xB5CFDC, 0xC96F42, 0xA8433A),
            VillagePieces.house("rose house", 3, 0xE8B09C, 0x56657A, 0x55704A),
            VillagePieces.house("white house", 3, 0xF7F3EA, 0xB9583A, 0xA8433A));

    Village() {
        put(VillagePieces.ground(new int[] {0xC2B7A0, PAVING, GRASS}, 12, WALL, 190), 0, 0, 0, 1, 1, 1);
        put(slab, 100, 0, 0, 3, 1.2f, 176);
        market();
        for (int row = 0; row < ROWS.length; row++) {
            row(row);
        }
        wall();
        Model fir = VillagePieces.fir();
        for (int i = 0; i < 420; i++) {
            float size = between(0.9f, 1.7f);
            put(i % 3 == 0 ? oak : fir, between(WALL + 8, 182), between(4, 356), 0, size, size, size);
        }
    }

    private void market() {
        put(VillagePieces.fountain(), 0, 0, 0, 1, 1, 1);
        put(tower, 19, 180, 0, 1.1f, 1.6f, 1.1f);
        Model stall = VillagePieces.stall();
        for (int angle = 40; angle < 340; angle += 40) {
            put(stall, 13.5f, angle, 180, 1, 1, 1);
            put(oak, 17, angle + (angle < 180 ? -18 : 18), 0, 0.9f, 1, 0.9f);
        }
    }

    /** The main street runs out along +Z. The other lanes cross one block each, so none gives a long view. */
    private void row(int row) {
        float radius = ROWS[row];
        int outward = row % 2 == 0 ? -1 : 1;
        float degreesAMetre = 180 / (float) Math.PI / radius;
        int lanes = 3 + row / 2;
        for (int block = 0; block < lanes; block++) {
            float from = 360f * block / lanes + 4 * degreesAMetre;
            float arc = 360f / lanes - 8 * degreesAMetre;
            int count = Math.round(arc / degreesAMetre / 6.2f);
            for (int i = 0; i < count; i++) {
                float angle = from + arc * (i + 0.5f) / count;
                float width = arc / count / degreesAMetre;
                float stretch = width / 6 * (random.nextBoolean() ? 1 : -1);
                Model house = houses.get(random.nextInt(houses.size()));
                put(house, radius + between(-0.3f, 0.3f), angle, 90 - 90 * outward, stretch, between(0.92f, 1.15f), 1);
                if (random.nextInt(5) > 0) {
                    float beside = angle + arc / count / 2;
                    put(props.get(random.nextInt(props.size())), radius + 5 * outward, beside, 0, 1, 1, 1);
                }
                if (outward > 0) {
                    put(slab, radius + 8, angle, 0, 0.9f * width * (radius + 8) / radius, between(0.5f, 0.9f), 1.2f);
                }
                if (outward > 0 && i % 5 == 2) {
                    put(oak, radius + 5.6f, angle, 0, 0.6f, 0.9f, 0.6f);
                }
            }
        }
    }

    private void wall() {
        Model wall = VillagePieces.wall();
        for (int angle = 4; angle < 360; angle += 4) {
            put(wall, WALL, angle, 0, 0.94f, 1, 1);
        }
        for (int angle = 3; angle < 360; angle += angle == 3 || angle == 330 ? 27 : 30) {
            put(tower, WALL, angle, 0, 1, 1, 1);
        }
    }

    private void put(Model model, float radius, float angle, int turn, float width, float height, float depth) {
        objects.add(new Placed(
                model, polar(radius, angle, 0), Math.round(angle) + turn, new Vector3f(width, height, depth)));
    }

    private float between(float least, float most) {
        return least + (most - least) * random.nextFloat();
    }

    private static Vector3f polar(float radius, float degrees, float y) {
        return new Vector3f(radius * sin(degrees), y, radius * cos(degrees));
    }

    /** Along a ring street, down the main street, round the fountain, and out by a lane into another ring. */
    private static Shot walk() {
        List<Vector3f> way = new ArrayList<>();
        for (float angle = 60; angle > 0; angle -= 2.5f) {
            way.add(polar(64, angle, 1.7f));
        }
        for (float radius = 64; radius > 8; radius -= 2.8f) {
            way.add(polar(radius, 0, 1.7f));
        }
        for (float angle = 15; angle < 120; angle += 20) {
            way.add(polar(7, angle, 1.7f));
        }
        for (float radius = 8; radius < 40; radius += 2.8f) {
            // It passes between two stalls.
            way.add(polar(radius, radius < 17 ? 106 : 120, 1.7f));
        }
        for (float angle = 120; angle < 200; angle += 4) {
            way.add(polar(40, angle, 1.7f));
        }
        List<Vector3f> positions = new ArrayList<>();
        List<Quaternionf> rotations = new ArrayList<>();
        for (int i = 1; i < way.size() - 3; i++) {
            Vector3f at = new Vector3f(way.get(i - 1))
                    .add(way.get(i))
                    .add(way.get(i + 1))
                    .div(3);
            Vector3f to = way.get(i + 3);
            positions.add(at);
            float yaw = (float) StrictMath.toDegrees(StrictMath.atan2(at.x - to.x, at.z - to.z));
            rotations.add(aboutY(yaw).mul(aboutX(7)));
        }
        return new Shot("walk", positions, rotations);
    }

    private static Shot overview() {
        return new Shot(
                "overview", List.of(polar(150, 20, 62)), List.of(aboutY(20).mul(aboutX(-28))));
    }
}
