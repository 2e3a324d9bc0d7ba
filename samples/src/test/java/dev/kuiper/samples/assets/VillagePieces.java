package dev.kuiper.samples.assets;

import static dev.kuiper.samples.assets.Shapes.aboutY;
import static dev.kuiper.samples.assets.Shapes.bands;
import static dev.kuiper.samples.assets.Shapes.ring;
import static dev.kuiper.samples.assets.Shapes.skin;

import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The meshes that the village's objects share, in metres. Each stands on the origin and faces +Z. */
final class VillagePieces {
    private static final int TIMBER = 0x5B4030;
    private static final int STONE = 0xD2C3A5;
    private static final int PALE = 0xE6DCC6;
    private static final int PANE = 0x3E5870;
    private static final int TILE = 0xB9583A;
    private static final int SLATE = 0x56657A;

    private VillagePieces() {}

    /** A half-timbered house, 6 wide and 8 deep. Its door and chimney are off centre, so a mirrored one looks new. */
    static Model house(String name, int storeys, int plaster, int roof, int shutters) {
        float eaves = 2.8f * storeys;
        MeshBuilder mesh = new MeshBuilder();
        mesh.color(STONE).box(-3, -0.1f, -4, 3, 2.8f, 3.6f);
        mesh.color(plaster).loft(List.of(gable(-4, 2.8f, eaves), gable(4, 2.8f, eaves)));
        for (int side : new int[] {1, -1}) {
            mesh.transform(Shapes.mirror(side)).color(roof).loft(List.of(slope(-4.3f, eaves), slope(4.4f, eaves)));
        }
        mesh.transform(new Matrix4f()).color(0x9A6A55).box(1.2f, eaves, -1, 1.9f, eaves + 3.6f, -0.2f);
        panel(mesh, TIMBER, -2.3f, 0, -0.9f, 2.25f, 3.63f);
        panel(mesh, shutters, -2.15f, 0, -1.05f, 2.1f, 3.66f);
        window(mesh, 1.2f, 0.9f, 3.6f, shutters);
        for (int storey = 1; storey <= storeys; storey++) {
            float y = 2.8f * storey;
            panel(mesh, TIMBER, -3, y, 3, y + 0.22f, 4.04f);
            if (storey < storeys) {
                window(mesh, -1.45f, y + 0.9f, 4, shutters);
                window(mesh, 1.45f, y + 0.9f, 4, shutters);
            }
        }
        for (float x : new float[] {-3, -0.1f, 2.8f}) {
            panel(mesh, TIMBER, x, 2.8f, x + 0.2f, eaves, 4.03f);
        }
        panel(mesh, TIMBER, -0.5f, eaves + 0.7f, 0.5f, eaves + 1.8f, 4.03f);
        panel(mesh, PANE, -0.38f, eaves + 0.82f, 0.38f, eaves + 1.68f, 4.06f);
        for (int side = 90; side < 360; side += 180) {
            mesh.transform(new Matrix4f().rotate(aboutY(side)));
            panel(mesh, TIMBER, -4, 2.8f, 4, 3.02f, 3.03f);
            window(mesh, 0, 3.7f, 3, shutters);
        }
        return model(name, mesh);
    }

    private static List<Vector3f> gable(float z, float floor, float eaves) {
        return List.of(
                new Vector3f(-3, floor, z),
                new Vector3f(3, floor, z),
                new Vector3f(3, eaves, z),
                new Vector3f(0, eaves + 3, z),
                new Vector3f(-3, eaves, z));
    }

    private static List<Vector3f> slope(float z, float eaves) {
        return List.of(
                new Vector3f(3.3f, eaves - 0.3f, z),
                new Vector3f(3.3f, eaves, z),
                new Vector3f(0, eaves + 3.3f, z),
                new Vector3f(0, eaves + 3, z));
    }

    private static void window(MeshBuilder mesh, float x, float y, float z, int shutters) {
        panel(mesh, shutters, x - 0.95f, y, x + 0.95f, y + 1.3f, z + 0.03f);
        panel(mesh, 0xF5F0E4, x - 0.52f, y - 0.06f, x + 0.52f, y + 1.36f, z + 0.05f);
        panel(mesh, PANE, x - 0.42f, y + 0.06f, x - 0.03f, y + 1.24f, z + 0.07f);
        panel(mesh, PANE, x + 0.03f, y + 0.06f, x + 0.42f, y + 1.24f, z + 0.07f);
    }

    private static void panel(MeshBuilder mesh, int rgb, float left, float bottom, float right, float top, float z) {
        mesh.color(rgb)
                .polygon(List.of(
                        new Vector3f(left, bottom, z),
                        new Vector3f(right, bottom, z),
                        new Vector3f(right, top, z),
                        new Vector3f(left, top, z)));
    }

    /** A length of 8 of the town wall, with its battlements. */
    static Model wall() {
        MeshBuilder mesh = new MeshBuilder().color(STONE).box(-4, -0.1f, -1, 4, 6, 1);
        for (int i = 0; i < 3; i++) {
            mesh.color(PALE).box(-3.4f + 2.67f * i, 6, 0.3f, -1.9f + 2.67f * i, 7, 1.1f);
        }
        return model("wall", mesh);
    }

    static Model tower() {
        MeshBuilder mesh = turned(
                8,
                new int[] {STONE, PALE, PALE, TIMBER, TILE},
                3.3f,
                -0.1f,
                3,
                9,
                3.5f,
                9.8f,
                3.5f,
                12,
                4,
                12,
                0.05f,
                18);
        for (int side = 0; side < 4; side++) {
            mesh.transform(new Matrix4f().rotate(aboutY(22.5f + 90 * side)));
            panel(mesh, SLATE, -0.4f, 10.3f, 0.4f, 11.5f, 3.27f);
        }
        return model("tower", mesh);
    }

    static Model fountain() {
        int[] colors = {PALE, PALE, STONE, 0x58AFCF, PALE, PALE, 0x58AFCF, 0xE0A93E};
        return model(
                "fountain",
                turned(
                        10, colors, 3, 0, 3, 0.7f, 2.6f, 0.7f, 2.6f, 0.5f, 0.4f, 0.5f, 0.3f, 1.9f, 1.2f, 2.3f, 0.2f,
                        2.3f, 0.05f, 3.4f));
    }

    static Model oak() {
        int[] colors = {TIMBER, 0x3F7A36, 0x4F9140, 0x62A548, 0x78B755};
        return model("oak", turned(7, colors, 0.3f, -0.1f, 0.2f, 2.4f, 1.7f, 2.9f, 2.2f, 4.2f, 1.6f, 5.6f, 0.4f, 6.3f));
    }

    static Model fir() {
        int[] colors = {TIMBER, 0x27543A, 0x2F6B45, 0x27543A, 0x3A7C4E};
        return model("fir", turned(6, colors, 0.3f, -0.1f, 0.25f, 1.5f, 2.3f, 1.5f, 0.9f, 4.6f, 1.7f, 4.6f, 0.03f, 9));
    }

    static Model barrel() {
        return model(
                "barrel",
                turned(
                        7,
                        new int[] {0x8A5E3B, 0x44403C, 0x9A6C45},
                        0.33f,
                        0,
                        0.42f,
                        0.42f,
                        0.42f,
                        0.53f,
                        0.33f,
                        0.95f));
    }

    static Model flowers() {
        int[] colors = {TILE, 0x4F9140, 0xE8638A};
        return model("flowers", turned(6, colors, 0.25f, 0, 0.36f, 0.45f, 0.52f, 0.75f, 0.2f, 1.05f));
    }

    static Model lantern() {
        int[] colors = {0x2F3438, 0xFFE7A0, 0x2F3438};
        return model("lantern", turned(4, colors, 0.1f, 0, 0.06f, 2.9f, 0.28f, 3.4f, 0.02f, 3.7f));
    }

    static Model stall() {
        MeshBuilder mesh = new MeshBuilder().color(0x9A6C45).box(-1.5f, 0, -0.6f, 1.5f, 0.9f, 0.6f);
        mesh.color(0xE8963A).box(-1.3f, 0.9f, -0.4f, 1.3f, 1.05f, 0.4f);
        mesh.color(TIMBER).box(-1.5f, 0.9f, -0.05f, -1.4f, 2.5f, 0.05f).box(1.4f, 0.9f, -0.05f, 1.5f, 2.5f, 0.05f);
        List<List<Vector3f>> stripes = IntStream.rangeClosed(0, 7)
                .mapToObj(i -> -1.75f + 0.5f * i)
                .map(x -> List.of(new Vector3f(x, 2.2f, 1.1f), new Vector3f(x, 2.2f, -1.1f), new Vector3f(x, 2.9f, 0)))
                .toList();
        return model("stall", skin(mesh, stripes, (band, side) -> band % 2 == 0 ? 0xC8443C : 0xF5F0E4));
    }

    /** Rings of paving and grass. Each colour reaches out to the radius of the same index. */
    static Model ground(int[] colors, float... radii) {
        int sides = 32;
        MeshBuilder mesh = new MeshBuilder().color(colors[0]).polygon(ring(sides, radii[0], 0));
        for (int band = 1; band < radii.length; band++) {
            List<Vector3f> inner = ring(sides, radii[band - 1], 0);
            List<Vector3f> outer = ring(sides, radii[band], 0);
            for (int i = 0; i < sides; i++) {
                int next = (i + 1) % sides;
                mesh.color(colors[band]).polygon(List.of(inner.get(i), outer.get(i), outer.get(next), inner.get(next)));
            }
        }
        return model("ground", mesh);
    }

    /** A flagstone of 1 by 1, which is stretched into gutters, steps and the road. */
    static Model slab() {
        return model("slab", new MeshBuilder().color(0xB5AE9F).box(-0.5f, -0.1f, -0.5f, 0.5f, 0.05f, 0.5f));
    }

    /** A faceted solid of revolution, from pairs of a radius and a height. */
    private static MeshBuilder turned(int sides, int[] colors, float... profile) {
        return skin(
                new MeshBuilder(),
                IntStream.range(0, profile.length / 2)
                        .mapToObj(i -> ring(sides, profile[2 * i], profile[2 * i + 1]))
                        .toList(),
                bands(colors));
    }

    private static Model model(String name, MeshBuilder mesh) {
        return Model.of(name, mesh.build(), Assembly.STONE);
    }
}
