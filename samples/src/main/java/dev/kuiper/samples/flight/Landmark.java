package dev.kuiper.samples.flight;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The things that stand on the ground. Each model is one mesh that faces +Z, within a circle one unit across. */
enum Landmark {
    PINES(1_300),
    MAPLES(1_200),
    LIGHTHOUSE(1_250),
    WINDMILL(1_150),
    PAGODA(1_250),
    CASTLE(1_400),
    CRYSTALS(900),
    MOUNTAIN(9_600);

    static final List<Landmark> ALL = List.of(values());

    private static final int BARK = 0x6B4A32;
    private static final int PLASTER = 0xF4EEE0;
    private static final int STONE = 0xB9B2A6;
    private static final int RED = 0xD6402F;
    private static final int GOLD = 0xFFCB47;
    private static final int SHADE = 0x2F3542;

    /** The scale of the largest instances. */
    final float size;

    Landmark(float size) {
        this.size = size;
    }

    /** The models, in the order of {@link #ALL}. */
    static List<Model> models() {
        return ALL.stream().map(Landmark::model).toList();
    }

    private Model model() {
        MeshBuilder mesh =
                switch (this) {
                    case PINES -> pines();
                    case MAPLES -> maples();
                    case LIGHTHOUSE -> lighthouse();
                    case WINDMILL -> windmill();
                    case PAGODA -> pagoda();
                    case CASTLE -> castle();
                    case CRYSTALS -> crystals();
                    case MOUNTAIN -> mountain();
                };
        Material material = Material.of(Color.WHITE).withSpecular(this == CRYSTALS ? 0.8f : 0);
        return Model.of(name().toLowerCase(Locale.ROOT), mesh.build(), material);
    }

    private static MeshBuilder pines() {
        MeshBuilder mesh = new MeshBuilder();
        pine(mesh.transform(at(-0.05f, -0.15f, 0.85f)), 0x2C7350);
        pine(mesh.transform(at(0.27f, 0.1f, 0.6f)), 0x3E8A55);
        pine(mesh.transform(at(-0.25f, 0.22f, 0.48f)), 0x25654F);
        return mesh;
    }

    private static void pine(MeshBuilder mesh, int needles) {
        facets(mesh.color(BARK), 4, 0.045f, 0, 0.04f, 0.16f);
        facets(
                mesh.color(needles),
                6,
                0,
                0.14f,
                0.27f,
                0.14f,
                0.11f,
                0.42f,
                0.2f,
                0.4f,
                0.06f,
                0.68f,
                0.13f,
                0.66f,
                0,
                1);
    }

    private static MeshBuilder maples() {
        MeshBuilder mesh = new MeshBuilder();
        maple(mesh.transform(at(0.08f, -0.16f, 0.7f)), 0xEE8A2E);
        maple(mesh.transform(at(-0.27f, 0.1f, 0.52f)), 0xF3C23F);
        maple(mesh.transform(at(0.2f, 0.26f, 0.42f)), 0xD4532F);
        return mesh;
    }

    private static void maple(MeshBuilder mesh, int leaves) {
        facets(mesh.color(BARK), 4, 0.06f, 0, 0.035f, 0.36f);
        facets(mesh.color(leaves), 7, 0, 0.26f, 0.27f, 0.35f, 0.36f, 0.58f, 0.25f, 0.84f, 0, 0.96f);
    }

    private static MeshBuilder lighthouse() {
        MeshBuilder mesh = new MeshBuilder();
        facets(mesh.color(STONE), 8, 0.22f, 0, 0.19f, 0.06f, 0, 0.06f);
        for (int band = 0; band < 5; band++) {
            float radius = 0.135f - 0.012f * band;
            float y = 0.06f + 0.15f * band;
            mesh.color(band % 2 == 0 ? PLASTER : RED).lathe(12, radius, y, radius - 0.012f, y + 0.15f);
        }
        facets(mesh.color(SHADE), 8, 0.06f, 0.79f, 0.125f, 0.82f, 0.125f, 0.845f, 0, 0.845f);
        facets(mesh.color(GOLD), 8, 0.06f, 0.845f, 0.06f, 0.94f);
        return facets(mesh.color(RED), 8, 0, 0.94f, 0.095f, 0.94f, 0, 1.04f);
    }

    private static MeshBuilder windmill() {
        MeshBuilder mesh = new MeshBuilder();
        facets(mesh.color(0xB5654A), 8, 0.2f, 0, 0.18f, 0.14f);
        facets(mesh.color(PLASTER), 8, 0.18f, 0.14f, 0.115f, 0.56f);
        facets(mesh.color(0x4A5F7A), 8, 0, 0.56f, 0.14f, 0.56f, 0.1f, 0.67f, 0, 0.73f);
        mesh.color(SHADE).box(-0.035f, 0, 0.15f, 0.035f, 0.12f, 0.195f);
        mesh.color(BARK).box(-0.025f, 0.575f, 0.05f, 0.025f, 0.625f, 0.23f);
        for (int sail = 0; sail < 4; sail++) {
            mesh.transform(new Matrix4f().translation(0, 0.6f, 0.2f).rotate(turn(0, 0, 1, 0.6 + sail * Math.PI / 2)));
            mesh.color(BARK).box(-0.009f, 0.02f, -0.009f, 0.009f, 0.44f, 0.009f);
            mesh.color(0xFFF6DA).box(0.009f, 0.11f, -0.004f, 0.105f, 0.43f, 0.004f);
        }
        return mesh;
    }

    private static MeshBuilder pagoda() {
        MeshBuilder mesh = new MeshBuilder();
        facets(mesh.color(STONE), 4, 0.36f, 0, 0.33f, 0.05f, 0, 0.05f);
        for (int storey = 0; storey < 4; storey++) {
            float wall = 0.21f - 0.035f * storey;
            float y = 0.05f + 0.19f * storey;
            float eaves = y + 0.11f;
            float ridge = storey < 3 ? wall - 0.035f : 0;
            facets(mesh.color(RED), 4, wall, y, wall, eaves);
            facets(
                    mesh.color(0x2F8C8A),
                    4,
                    wall,
                    eaves,
                    wall + 0.15f,
                    eaves,
                    wall + 0.04f,
                    eaves + 0.03f,
                    ridge,
                    y + 0.19f);
        }
        return facets(mesh.color(GOLD), 4, 0.015f, 0.79f, 0.035f, 0.85f, 0, 1.02f);
    }

    private static MeshBuilder castle() {
        MeshBuilder mesh = new MeshBuilder();
        mesh.color(0xCDBFA5).box(-0.26f, 0, -0.26f, 0.26f, 0.17f, 0.26f);
        mesh.color(SHADE).box(-0.045f, 0, 0.25f, 0.045f, 0.12f, 0.27f);
        for (int corner = 0; corner < 4; corner++) {
            tower(mesh.transform(at(corner % 2 == 0 ? -0.26f : 0.26f, corner < 2 ? -0.26f : 0.26f, 0.46f)));
        }
        tower(mesh.transform(at(0, -0.03f, 0.85f)));
        return mesh;
    }

    private static void tower(MeshBuilder mesh) {
        facets(mesh.color(0xE6DAC2), 6, 0.17f, 0, 0.15f, 0.62f);
        facets(mesh.color(0x3F6FC4), 6, 0, 0.62f, 0.21f, 0.62f, 0, 1);
    }

    private static MeshBuilder crystals() {
        MeshBuilder mesh = new MeshBuilder();
        facets(mesh.color(0x77738A), 7, 0.36f, 0, 0.26f, 0.1f, 0, 0.14f);
        int[] colors = {0xB58CFF, 0x7FD6F5, 0xE68CE8, 0x8F9BFF, 0x9AE8E8};
        for (int i = 0; i < colors.length; i++) {
            mesh.transform(new Matrix4f()
                    .translation(0, 0.06f, 0)
                    .rotate(turn(0, 1, 0, 1.65 * i))
                    .translate(i == 0 ? 0 : 0.1f, 0, 0)
                    .rotate(turn(0, 0, 1, i == 0 ? 0.06 : -0.3 - 0.08 * i))
                    .scale(i == 0 ? 0.95f : 0.68f - 0.06f * i));
            facets(mesh.color(colors[i]), 5, 0.08f, 0, 0.135f, 0.74f, 0, 1);
        }
        return mesh;
    }

    private static MeshBuilder mountain() {
        MeshBuilder mesh = new MeshBuilder();
        SplittableRandom random = new SplittableRandom(5);
        peak(mesh.transform(at(-0.03f, -0.04f, 0.9f)), random, 0xFFFFFF);
        peak(mesh.transform(at(0.19f, 0.04f, 0.61f)), random, 0xF0F4FA);
        peak(mesh.transform(at(-0.24f, 0.16f, 0.42f)), random, 0xA5A3AD);
        return mesh;
    }

    /** Rings of jagged corners: forest, then rock, then a summit of any colour. */
    private static void peak(MeshBuilder mesh, SplittableRandom random, int summit) {
        float[] profile = {0.5f, 0, 0.37f, 0.09f, 0.25f, 0.22f, 0.15f, 0.36f, 0, 0.56f};
        int[] colors = {0x64965A, 0x8B9084, 0x9896A2, summit};
        int sides = 9;
        Vector3f[][] rings = new Vector3f[profile.length / 2][sides];
        for (int ring = 0; ring < rings.length; ring++) {
            for (int side = 0; side < sides; side++) {
                float radius = profile[2 * ring] * random.nextFloat(0.72f, 1);
                float height = profile[2 * ring + 1] * (radius > 0 ? random.nextFloat(0.82f, 1.18f) : 1);
                rings[ring][side] = corner(radius, height, (side + ring / 2.0) / sides);
            }
        }
        for (int ring = 0; ring < colors.length; ring++) {
            Vector3f[] below = rings[ring];
            Vector3f[] above = rings[ring + 1];
            for (int side = 0; side < sides; side++) {
                int next = (side + 1) % sides;
                mesh.color(colors[ring])
                        .polygon(List.of(below[side], below[next], above[side]))
                        .polygon(List.of(below[next], above[next], above[side]));
            }
        }
    }

    /** Like {@link MeshBuilder#lathe}, but with flat faces, one of which looks along +Z. */
    private static MeshBuilder facets(MeshBuilder mesh, int sides, float... profile) {
        for (int p = 0; p + 2 < profile.length; p += 2) {
            for (int side = 0; side < sides; side++) {
                double from = (side + 0.5) / sides;
                double to = ((side + 1) % sides + 0.5) / sides;
                mesh.polygon(List.of(
                        corner(profile[p], profile[p + 1], from),
                        corner(profile[p], profile[p + 1], to),
                        corner(profile[p + 2], profile[p + 3], to),
                        corner(profile[p + 2], profile[p + 3], from)));
            }
        }
        return mesh;
    }

    private static Vector3f corner(float radius, float height, double turns) {
        double angle = 2 * Math.PI * turns;
        return new Vector3f(radius * (float) StrictMath.sin(angle), height, radius * (float) StrictMath.cos(angle));
    }

    private static Matrix4f at(float x, float z, float scale) {
        return new Matrix4f().translation(x, 0, z).scale(scale);
    }

    /** Radians about a unit axis. */
    private static Quaternionf turn(int x, int y, int z, double angle) {
        float sine = (float) StrictMath.sin(angle / 2);
        return new Quaternionf(x * sine, y * sine, z * sine, (float) StrictMath.cos(angle / 2));
    }
}
