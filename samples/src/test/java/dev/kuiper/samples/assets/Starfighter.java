package dev.kuiper.samples.assets;

import static dev.kuiper.samples.assets.Assembly.GLASS;
import static dev.kuiper.samples.assets.Assembly.PAINT;
import static dev.kuiper.samples.assets.Assembly.ROOT;
import static dev.kuiper.samples.assets.Assembly.lamp;
import static dev.kuiper.samples.assets.Shapes.aboutX;
import static dev.kuiper.samples.assets.Shapes.aboutZ;
import static dev.kuiper.samples.assets.Shapes.at;
import static dev.kuiper.samples.assets.Shapes.bevelled;
import static dev.kuiper.samples.assets.Shapes.mirror;
import static dev.kuiper.samples.assets.Shapes.ring;
import static dev.kuiper.samples.assets.Shapes.skin;

import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The ship: centred, 7 units long, facing -Z, so that its right is +X. */
final class Starfighter {
    private static final int IVORY = 0xE4E6E8;
    private static final int PANEL = 0xB9C1CC;
    private static final int STEEL = 0x7C8797;
    private static final int SLATE = 0x394353;
    private static final int ORANGE = 0xF2622B;
    private static final int TINT = 0x12507E;
    private static final int PLASMA = 0x1FA8FF;
    private static final int CORE = 0xC4F2FF;

    private Starfighter() {}

    static Model build() {
        Assembly ship = new Assembly();
        int hull = ship.node("hull", ROOT);
        ship.add(hull, PAINT, hull()).add(hull, lamp(PLASMA), lights());
        ship.add(ship.node("canopy", hull), GLASS, canopy());
        for (int side = -1; side <= 1; side += 2) {
            String suffix = side < 0 ? "_left" : "_right";
            ship.add(ship.node("wing" + suffix, hull), PAINT, wing(side));
            int engine = ship.node("engine" + suffix, hull, side * 0.88f, -0.06f, 0);
            Matrix4f aft = new Matrix4f().rotate(aboutX(90));
            MeshBuilder plasma = new MeshBuilder().transform(aft).lathe(12, 0.31f, 2.62f, 0.26f, 2.8f, 0.14f, 2.9f);
            MeshBuilder core = new MeshBuilder().transform(aft).lathe(12, 0.17f, 2.86f, 0.11f, 3.15f, 0, 3.5f);
            ship.add(engine, PAINT, engine(side))
                    .add(engine, lamp(PLASMA), plasma)
                    .add(engine, lamp(CORE), core);
        }
        return ship.build("ship.gltf");
    }

    private static MeshBuilder hull() {
        List<List<Vector3f>> frames = List.of(
                frame(-3.5f, 0.04f, -0.25f, 0.02f, 0.02f),
                frame(-3.05f, 0.2f, -0.22f, 0.12f, 0.1f),
                frame(-2.2f, 0.37f, -0.17f, 0.25f, 0.2f),
                frame(-2.17f, 0.375f, -0.168f, 0.254f, 0.203f),
                frame(-1.2f, 0.52f, -0.13f, 0.35f, 0.3f),
                frame(-0.1f, 0.64f, -0.1f, 0.46f, 0.38f),
                frame(-0.07f, 0.641f, -0.1f, 0.462f, 0.38f),
                frame(0.7f, 0.68f, -0.1f, 0.54f, 0.4f),
                frame(1.5f, 0.62f, -0.1f, 0.47f, 0.36f),
                frame(1.53f, 0.616f, -0.1f, 0.465f, 0.357f),
                frame(2.25f, 0.48f, -0.1f, 0.3f, 0.24f),
                frame(2.45f, 0.36f, -0.1f, 0.18f, 0.15f));
        MeshBuilder mesh = skin(new MeshBuilder(), frames, (band, side) -> {
            // Faces count from the keel, up either flank, to the spine.
            int height = side < 6 ? side + 1 : 11 - side;
            if (band == 0 || band == 10 || height == 2) {
                return SLATE;
            }
            if (band == 2 || band == 5 || band == 8 || height < 2) {
                return STEEL;
            }
            return height == 5 ? ORANGE : height == 3 && band > 3 ? PANEL : IVORY;
        });
        for (int vent = 0; vent < 4; vent++) {
            mesh.color(SLATE)
                    .transform(
                            at(0, 0.345f - 0.035f * vent, 1.62f + 0.15f * vent).rotate(aboutX(-10)));
            mesh.box(-0.13f, -0.05f, -0.04f, 0.13f, 0.025f, 0.04f);
        }
        for (int side = -1; side <= 1; side += 2) {
            mesh.transform(mirror(side).translate(0, -0.17f, 0).rotate(aboutZ(-6)));
            List<List<Vector3f>> canard = List.of(
                    airfoil(0.3f, -2.3f, -1.45f, 0.05f),
                    airfoil(0.85f, -1.67f, -1.31f, 0.03f),
                    airfoil(1.05f, -1.45f, -1.26f, 0.02f));
            skin(mesh, canard, (band, face) -> band == 1 ? ORANGE : chord(face) == 0 ? SLATE : IVORY);
        }
        return mesh;
    }

    /** A cross-section of the fuselage around a chine at height {@code y}, anticlockwise from behind. */
    private static List<Vector3f> frame(float z, float width, float y, float above, float below) {
        float[][] flank = {
            {0.5f, -below},
            {0.96f, -0.25f * below},
            {1, 0.1f * above},
            {0.72f, 0.68f * above},
            {0.42f, 0.95f * above},
            {0.17f, above}
        };
        List<Vector3f> points = new ArrayList<>();
        for (int i = 0; i < flank.length; i++) {
            points.add(i, new Vector3f(flank[i][0] * width, y + flank[i][1], z));
            points.add(i + 1, new Vector3f(-flank[i][0] * width, y + flank[i][1], z));
        }
        return points;
    }

    private static MeshBuilder lights() {
        MeshBuilder mesh = new MeshBuilder().box(-0.22f, -0.125f, 2.4f, 0.22f, -0.055f, 2.47f);
        for (int side = -1; side <= 1; side += 2) {
            mesh.transform(wingTip(side)).lathe(8, 0.075f, 2.3f, 0.05f, 2.42f, 0, 2.5f);
        }
        return mesh;
    }

    private static MeshBuilder canopy() {
        List<List<Vector3f>> frames = List.of(
                frame(-1.95f, 0.1f, 0.08f, 0.03f, 0.05f),
                frame(-1.5f, 0.25f, 0.12f, 0.24f, 0.05f),
                frame(-1.1f, 0.32f, 0.16f, 0.36f, 0.05f),
                frame(-1.04f, 0.325f, 0.165f, 0.37f, 0.05f),
                frame(-0.5f, 0.35f, 0.22f, 0.39f, 0.05f),
                frame(0.05f, 0.32f, 0.27f, 0.3f, 0.05f),
                frame(0.15f, 0.31f, 0.28f, 0.28f, 0.05f),
                frame(0.95f, 0.12f, 0.36f, 0.06f, 0.05f));
        return skin(new MeshBuilder(), frames, Shapes.bands(TINT, TINT, SLATE, TINT, TINT, SLATE, STEEL));
    }

    private static MeshBuilder wing(int side) {
        MeshBuilder mesh = new MeshBuilder().transform(wingRoot(side));
        List<List<Vector3f>> ribs = new ArrayList<>(List.of(airfoil(0.45f, -1.3f, 1.9f, 0.15f)));
        for (float x : new float[] {1.3f, 1.9f, 1.93f, 2.2f, 2.5f, 2.58f, 2.68f, 3}) {
            float out = (x - 1.3f) / 1.7f;
            ribs.add(airfoil(x, 0.05f + 1.2f * out, 1.85f + 0.3f * out, 0.13f - 0.08f * out));
        }
        int[] stripes = {PANEL, IVORY, STEEL, IVORY, ORANGE, IVORY, ORANGE, IVORY};
        skin(mesh, ribs, (band, face) -> switch (chord(face)) {
            case 0, 3, 5 -> SLATE;
            case 4 -> band == 2 ? SLATE : PANEL;
            default -> stripes[band];
        });
        mesh.transform(wingTip(side))
                .color(STEEL)
                .lathe(6, 0, -0.5f, 0.04f, -0.5f, 0.04f, -0.25f, 0.025f, -0.22f, 0.025f, 0.7f)
                .color(ORANGE)
                .lathe(8, 0, 0.55f, 0.08f, 0.75f, 0.11f, 1.1f)
                .color(IVORY)
                .lathe(8, 0.11f, 1.1f, 0.11f, 2.05f)
                .color(SLATE)
                .lathe(8, 0.11f, 2.05f, 0.095f, 2.32f, 0, 2.32f);
        return mesh;
    }

    private static Matrix4f wingRoot(int side) {
        return mirror(side).translate(0, -0.08f, 0).rotate(aboutZ(-7));
    }

    private static Matrix4f wingTip(int side) {
        return wingRoot(side).translate(3.02f, 0, 0).rotate(aboutX(90));
    }

    private static MeshBuilder engine(int side) {
        MeshBuilder mesh = new MeshBuilder()
                .transform(mirror(side).rotate(aboutX(90)))
                .color(STEEL)
                .lathe(12, 0, -0.25f, 0.12f, 0)
                .color(SLATE)
                .lathe(12, 0.12f, 0, 0.28f, -0.2f)
                .color(ORANGE)
                .lathe(12, 0.28f, -0.2f, 0.33f, -0.2f, 0.39f, 0.1f)
                .color(IVORY)
                .lathe(12, 0.39f, 0.1f, 0.44f, 0.7f, 0.44f, 1.65f)
                .color(ORANGE)
                .lathe(12, 0.44f, 1.65f, 0.435f, 1.85f)
                .color(PANEL)
                .lathe(12, 0.435f, 1.85f, 0.42f, 2.15f)
                .color(SLATE)
                .lathe(12, 0.42f, 2.15f, 0.34f, 2.19f, 0.34f, 2.32f);
        List<List<Vector3f>> nozzle = List.of(
                ring(16, 0.33f, 2.27f),
                ring(16, 0.43f, 2.36f),
                ring(16, 0.375f, 2.78f),
                ring(16, 0.34f, 2.78f),
                ring(16, 0.3f, 2.6f));
        skin(mesh, nozzle, (band, petal) -> band == 2 ? PANEL : band == 1 && petal % 2 == 0 ? STEEL : SLATE);

        mesh.transform(mirror(side).rotate(aboutZ(64)));
        List<List<Vector3f>> fin = List.of(
                airfoil(0.38f, 0.75f, 2.12f, 0.07f),
                airfoil(1, 1.62f, 2.42f, 0.045f),
                airfoil(1.3f, 2.04f, 2.57f, 0.033f),
                airfoil(1.38f, 2.25f, 2.61f, 0.025f));
        skin(
                mesh,
                fin,
                (band, face) ->
                        band == 2 || chord(face) == 0 ? SLATE : band == 1 ? ORANGE : chord(face) > 2 ? PANEL : IVORY);
        mesh.color(SLATE).transform(mirror(side).rotate(aboutZ(12)).translate(0, 0.42f, 0.85f));
        return bevelled(mesh, 0.09f, 0.05f, 0.35f, 0.035f);
    }

    /** A wing's cross-section, anticlockwise from +X. Its faces: edge, two panels, hinge and flap, then back again. */
    private static List<Vector3f> airfoil(float x, float front, float back, float thickness) {
        float[][] top = {{0.09f, 0.6f}, {0.35f, 1}, {0.74f, 0.7f}, {0.77f, 0.64f}, {1, 0.15f}};
        List<Vector3f> points = new ArrayList<>(List.of(new Vector3f(x, 0, front)));
        for (int i = 0; i < top.length; i++) {
            float z = front + top[i][0] * (back - front);
            points.add(i + 1, new Vector3f(x, top[i][1] * thickness, z));
            points.add(i + 2, new Vector3f(x, -top[i][1] * thickness, z));
        }
        return points;
    }

    /** How many faces lie between a face of an airfoil and the leading edge. */
    private static int chord(int face) {
        return Math.min(face, 10 - face);
    }
}
