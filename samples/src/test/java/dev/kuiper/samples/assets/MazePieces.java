package dev.kuiper.samples.assets;

import static dev.kuiper.samples.assets.Assembly.PAINT;
import static dev.kuiper.samples.assets.Assembly.ROOT;
import static dev.kuiper.samples.assets.Assembly.STONE;
import static dev.kuiper.samples.assets.Assembly.lamp;
import static dev.kuiper.samples.assets.Shapes.aboutY;
import static dev.kuiper.samples.assets.Shapes.aboutZ;
import static dev.kuiper.samples.assets.Shapes.at;
import static dev.kuiper.samples.assets.Shapes.bands;
import static dev.kuiper.samples.assets.Shapes.bevelled;
import static dev.kuiper.samples.assets.Shapes.ring;
import static dev.kuiper.samples.assets.Shapes.skin;
import static dev.kuiper.samples.assets.Shapes.slab;
import static dev.kuiper.samples.assets.Shapes.zone;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The pieces of a maze whose cells are 4 units apart. Walls and pillars are drawn by the thousand, so they are light. */
final class MazePieces {
    private static final int CREAM = 0xF0E6D2;
    private static final int SAND = 0xEAD9B8;
    private static final int TAN = 0xD0BA96;
    private static final int MORTAR = 0xBCA888;
    private static final int BRASS = 0xE0A93E;
    private static final int TEAL = 0x1F9FAE;
    private static final int SLATE = 0x394353;
    private static final int[] BRICKS = {SAND, 0xF4E6C9, 0xE2CCA6, 0xEFDDBD, 0xE6D4B4};

    private MazePieces() {}

    static Model wall() {
        MeshBuilder masonry = skin(
                new MeshBuilder(),
                List.of(
                        slab(0, 1.6f, 0.25f, 0),
                        slab(0.14f, 1.6f, 0.25f, 0),
                        slab(0.18f, 1.6f, 0.21f, 0),
                        slab(1.14f, 1.6f, 0.21f, 0)),
                bands(TAN, SAND, MORTAR));
        float[][] joints = {{-1.6f, -0.53f, 0.53f, 1.6f}, {-1.6f, -1.07f, 0, 1.07f, 1.6f}, {-1.6f, -0.53f, 0.53f, 1.6f}
        };
        int laid = 0;
        for (int face = 0; face < 2; face++) {
            masonry.transform(new Matrix4f().rotate(aboutY(180 * face)));
            for (int course = 0; course < joints.length; course++) {
                float y = 0.195f + 0.31f * course;
                for (int i = 1; i < joints[course].length; i++) {
                    masonry.color(BRICKS[laid++ % BRICKS.length])
                            .polygon(upright(
                                    joints[course][i - 1] + 0.015f, y, joints[course][i] - 0.015f, y + 0.28f, 0.22f));
                }
            }
        }
        MeshBuilder coping = new MeshBuilder().color(SAND).box(-1.595f, 1.12f, -0.25f, 1.595f, 1.24f, 0.25f);
        for (int stone = -1; stone <= 1; stone++) {
            coping.color(stone == 0 ? 0xE9DDC5 : CREAM)
                    .transform(at(stone * 3.2f / 3, 0, 0))
                    .loft(List.of(slab(1.235f, 0.526f, 0.248f, 0), slab(1.3f, 0.49f, 0.19f, 0)));
        }
        return pair("maze-wall.gltf", "masonry", masonry, "coping", coping);
    }

    static Model pillar() {
        MeshBuilder shaft = skin(
                new MeshBuilder(),
                List.of(
                        slab(0, 0.4f, 0.4f, 0),
                        slab(0.2f, 0.4f, 0.4f, 0),
                        slab(0.25f, 0.37f, 0.37f, 0),
                        slab(1.33f, 0.37f, 0.37f, 0)),
                bands(TAN, CREAM, SAND));
        for (int face = 0; face < 4; face++) {
            shaft.transform(new Matrix4f().rotate(aboutY(90 * face)))
                    .color(TAN)
                    .polygon(upright(-0.27f, 0.36f, 0.27f, 1.22f, 0.376f))
                    .color(BRICKS[1])
                    .polygon(upright(-0.235f, 0.395f, 0.235f, 1.185f, 0.382f));
        }
        MeshBuilder cap = skin(
                new MeshBuilder(),
                List.of(
                        slab(1.31f, 0.36f, 0.36f, 0),
                        slab(1.36f, 0.4f, 0.4f, 0),
                        slab(1.5f, 0.4f, 0.4f, 0),
                        slab(1.56f, 0.33f, 0.33f, 0),
                        slab(1.56f, 0.22f, 0.22f, 0),
                        slab(1.6f, 0.17f, 0.17f, 0)),
                bands(TAN, CREAM, CREAM, SAND, CREAM));
        return pair("maze-pillar.gltf", "shaft", shaft, "cap", cap);
    }

    static Model goal() {
        MeshBuilder dais = skin(
                new MeshBuilder(),
                List.of(
                        ring(8, 1.19f, 0),
                        ring(8, 1.19f, 0.12f),
                        ring(8, 1.14f, 0.16f),
                        ring(8, 0.94f, 0.16f),
                        ring(8, 0.94f, 0.28f),
                        ring(8, 0.89f, 0.32f),
                        ring(8, 0.55f, 0.32f),
                        ring(8, 0.34f, 0.5f),
                        ring(8, 0.28f, 0.9f),
                        ring(8, 0.48f, 1.06f),
                        ring(8, 0.48f, 1.14f),
                        ring(8, 0.38f, 1.16f)),
                bands(TAN, CREAM, SAND, TAN, CREAM, SAND, TAN, CREAM, SAND, BRASS, BRASS));
        MeshBuilder cradle = new MeshBuilder().color(BRASS);
        for (int prong = 0; prong < 4; prong++) {
            cradle.transform(new Matrix4f().rotate(aboutY(45 + 90 * prong)))
                    .loft(List.of(
                            prong(0.38f, 1.05f, 0.07f),
                            prong(0.68f, 1.45f, 0.075f),
                            prong(0.76f, 1.9f, 0.055f),
                            prong(0.6f, 2.4f, 0.008f)));
        }
        MeshBuilder beacon = skin(
                new MeshBuilder(),
                List.of(ring(6, 0, 1.3f), ring(6, 0.4f, 1.85f), ring(6, 0.33f, 2.45f), ring(6, 0, 3)),
                (band, side) -> (band + side) % 2 == 0 ? 0x70C0B8 : 0x308078);
        beacon.color(0x308078)
                .lathe(24, 0.74f, 0.315f, 0.7f, 0.34f, 0.66f, 0.315f)
                .lathe(8, 0.33f, 1.15f, 0, 1.22f);
        Assembly goal = new Assembly();
        int base = goal.node("dais", ROOT);
        return goal.add(base, STONE, dais)
                .add(goal.node("cradle", base), PAINT, cradle)
                .add(goal.node("beacon", base), PAINT.withGlow(Color.of(0x10B890)), beacon)
                .build("maze-goal.gltf");
    }

    private static List<Vector3f> prong(float out, float y, float size) {
        return ring(4, size, y).stream().map(point -> point.add(0, 0, out)).toList();
    }

    static Model ball() {
        MeshBuilder shell = new MeshBuilder();
        for (int half = 0; half < 2; half++) {
            shell.transform(new Matrix4f().rotate(aboutZ(180 * half)));
            zone(
                    shell,
                    24,
                    0.5f,
                    (band, side) -> switch (band) {
                        case 0, 5 -> SLATE;
                        case 6, 7 -> 0xF2762B;
                        default -> side / 4 % 2 == 0 ? TEAL : 0xF2F0EA;
                    },
                    2.5f,
                    8,
                    22,
                    36,
                    50,
                    64,
                    69,
                    80,
                    90);
        }
        MeshBuilder belt = zone(new MeshBuilder(), 24, 0.5f, bands(0xFFFFFF, 0xFFFFFF), -2.5f, 0, 2.5f);
        Assembly ball = new Assembly();
        int root = ball.node("shell", ROOT);
        return ball.add(root, PAINT, shell)
                .add(ball.node("belt", root), lamp(0x62E6FF), belt)
                .build("maze-ball.gltf");
    }

    static Model block() {
        MeshBuilder beam = new MeshBuilder().transform(new Matrix4f().rotate(aboutZ(90)));
        skin(
                beam,
                List.of(slab(-1.4f, 0.175f, 0.175f, 0.05f), slab(1.4f, 0.175f, 0.175f, 0.05f)),
                (band, side) -> side % 2 == 0 ? SAND : CREAM);
        for (int face = 0; face < 4; face++) {
            beam.color(TEAL)
                    .transform(new Matrix4f().rotate(aboutZ(90)).rotate(aboutY(90 * face)))
                    .box(-0.035f, 0.25f, 0.17f, 0.035f, 1.05f, 0.185f)
                    .box(-0.035f, -1.05f, 0.17f, 0.035f, -0.25f, 0.185f);
        }
        MeshBuilder collars = new MeshBuilder().color(BRASS);
        for (int collar = -1; collar <= 1; collar++) {
            bevelled(collars.transform(at(collar * 1.35f, 0, 0)), collar == 0 ? 0.1f : 0.15f, 0.2f, 0.2f, 0.04f);
        }
        return pair("maze-block.gltf", "beam", beam, "collars", collars);
    }

    /** A rectangle that faces +Z. */
    private static List<Vector3f> upright(float left, float bottom, float right, float top, float z) {
        return List.of(
                new Vector3f(left, bottom, z),
                new Vector3f(right, bottom, z),
                new Vector3f(right, top, z),
                new Vector3f(left, top, z));
    }

    private static Model pair(String file, String bodyName, MeshBuilder body, String trimName, MeshBuilder trim) {
        Assembly piece = new Assembly();
        int root = piece.node(bodyName, ROOT);
        return piece.add(root, STONE, body)
                .add(piece.node(trimName, root), STONE, trim)
                .build(file);
    }
}
