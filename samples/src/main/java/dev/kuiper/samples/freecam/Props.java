package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** What stands in the street, in metres, each at three levels of detail. Long things lie along Z. */
final class Props {
    private static final Material MATT = Material.of(Color.WHITE).withSpecular(0);
    private static final int BARK = 0x7A5A40;
    private static final int LEAF = 0x74AE45;
    private static final int IRON = 0x2C4440;
    private static final int WOOD = 0xB07848;
    private static final int TYRE = 0x2E2E33;
    private static final int WINDOW = 0x4C6688;

    private Props() {}

    static Model tree() {
        MeshBuilder near = new MeshBuilder().color(0x5A4634).lathe(8, 0.45f, 0, 0.42f, 0.04f, 0, 0.05f);
        near.color(BARK).lathe(6, 0.2f, 0, 0.13f, 0.4f, 0.1f, 3.2f);
        MeshBuilder middle = new MeshBuilder().color(BARK).lathe(3, 0.17f, 0, 0.12f, 3.2f);
        float[][] boughs = {
            {0, 4.3f, 0, 1.15f}, {0.7f, 3.5f, 0.3f, 0.85f}, {-0.6f, 3.6f, 0.5f, 0.8f}, {-0.1f, 3.45f, -0.7f, 0.85f}
        };
        int[] greens = {0x84BC4C, LEAF, 0x68A444, 0x7AB040};
        for (int i = 0; i < boughs.length; i++) {
            float[] at = boughs[i];
            blob(near.color(greens[i]), 7, 4, at[0], at[1], at[2], at[3]);
            blob(middle.color(greens[i]), 5, 2, at[0], at[1], at[2], at[3]);
        }
        MeshBuilder far = new MeshBuilder().color(BARK).lathe(3, 0.2f, 0, 0, 3.6f);
        far.color(LEAF).lathe(4, 0, 2.4f, 1.7f, 3.7f, 0, 5.5f);
        return Model.of("tree", levels(near, middle, 0.15f, far, 0.5f), MATT);
    }

    static Model lamp() {
        MeshBuilder near = new MeshBuilder().color(IRON);
        near.lathe(6, 0.16f, 0, 0.1f, 0.2f, 0.09f, 0.8f, 0.05f, 0.9f, 0.04f, 2.9f, 0.14f, 3.05f);
        near.color(0xFFF6C8).lathe(6, 0.12f, 3.05f, 0.21f, 3.5f);
        near.color(IRON).lathe(6, 0, 3.5f, 0.28f, 3.5f, 0.06f, 3.7f, 0, 3.88f);
        MeshBuilder middle = new MeshBuilder().color(IRON).lathe(3, 0.11f, 0, 0.04f, 3.05f);
        middle.color(0xFFF0B8).lathe(4, 0.1f, 3.05f, 0.23f, 3.5f).color(IRON).lathe(4, 0.28f, 3.5f, 0, 3.8f);
        MeshBuilder far = new MeshBuilder().color(IRON).lathe(3, 0.13f, 0, 0, 3.8f);
        return Model.of("lamp", levels(near, middle, 0.07f, far, 0.28f), MATT);
    }

    static Model planter() {
        MeshBuilder near = new MeshBuilder().color(WOOD).box(-0.24f, 0, -0.6f, 0.24f, 0.36f, 0.6f);
        near.color(0xCB935C).box(-0.28f, 0.35f, -0.64f, 0.28f, 0.42f, 0.64f);
        MeshBuilder middle = new MeshBuilder().color(WOOD).box(-0.26f, 0, -0.62f, 0.26f, 0.42f, 0.62f);
        SplittableRandom random = new SplittableRandom(1);
        int[] blooms = {0xF0485A, 0xFFD23F, 0xFF8FBE, 0xFFF8EC};
        for (int bush = -1; bush <= 1; bush++) {
            blob(near.color(0x5FA046), 6, 3, 0, 0.52f, 0.38f * bush, 0.29f);
            for (int i = 0; i < 6; i++) {
                float x = (i % 3 - 1) * 0.17f;
                float z = 0.38f * bush + (i < 3 ? -0.1f : 0.1f) + random.nextFloat(-0.04f, 0.04f);
                near.transform(new Matrix4f().translation(x, 0.79f - 0.5f * Math.abs(x), z));
                near.color(blooms[random.nextInt(blooms.length)]).lathe(5, 0, -0.07f, 0.075f, 0, 0, 0.06f);
            }
            near.transform(new Matrix4f());
        }
        Matrix4f stretched = new Matrix4f().scaling(1, 1, 2.2f);
        middle.transform(stretched).color(0x7F9A4C).lathe(5, 0.3f, 0.43f, 0, 0.8f);
        MeshBuilder far = new MeshBuilder().transform(stretched).color(0x94884A).lathe(4, 0.3f, 0, 0, 0.75f);
        return Model.of("planter", levels(near, middle, 0.07f, far, 0.18f), MATT);
    }

    /** A small, round car that faces -Z. It is white, and its tint is its paint. */
    static Model car() {
        MeshBuilder near = new MeshBuilder();
        near.loft(List.of(
                section(-1.65f, 0.56f, 0.32f, 0.68f),
                section(-1.42f, 0.72f, 0.22f, 0.82f),
                section(-0.7f, 0.75f, 0.22f, 0.93f),
                section(1.3f, 0.75f, 0.22f, 0.93f),
                section(1.62f, 0.62f, 0.3f, 0.76f)));
        near.color(WINDOW).loft(List.of(plan(0.9f, 0.64f, -0.72f, 1.3f), plan(1.38f, 0.54f, -0.3f, 0.9f)));
        near.color(0xFFFFFF).loft(List.of(plan(1.37f, 0.57f, -0.35f, 0.95f), plan(1.47f, 0.45f, -0.18f, 0.78f)));
        near.loft(List.of(plan(0.9f, 0.655f, 0.26f, 0.36f), plan(1.375f, 0.555f, 0.26f, 0.36f)));
        near.color(0x55555A).box(-0.66f, 0.27f, -1.73f, 0.66f, 0.38f, 1.7f);
        for (int side = -1; side <= 1; side += 2) {
            for (int end = -1; end <= 1; end += 2) {
                // These matrices lay the Y axis along X, and along Z.
                near.transform(new Matrix4f(0, 1, 0, 0, side, 0, 0, 0, 0, 0, 1, 0, 0.6f * side, 0.29f, 1.02f * end, 1));
                near.color(TYRE).lathe(10, 0.29f, 0, 0.29f, 0.18f, 0.16f, 0.19f);
                near.color(0xE8E8E8).lathe(10, 0.16f, 0.19f, 0, 0.22f);
                near.transform(new Matrix4f(1, 0, 0, 0, 0, 0, end, 0, 0, 1, 0, 0, 0.42f * side, 0.58f, 1.52f * end, 1));
                near.color(TYRE).lathe(6, 0.16f, -0.05f, 0.16f, 0.14f, 0.12f, 0.14f);
                near.color(end < 0 ? 0xFFFFFF : 0xC02820).lathe(6, 0.12f, 0.14f, 0, 0.18f);
            }
        }
        MeshBuilder middle = new MeshBuilder().box(-0.73f, 0.25f, -1.6f, 0.73f, 0.88f, 1.6f);
        middle.color(WINDOW).loft(List.of(plan(0.87f, 0.64f, -0.72f, 1.3f), plan(1.38f, 0.54f, -0.3f, 0.9f)));
        middle.color(0xFFFFFF).polygon(plan(1.43f, 0.57f, -0.35f, 0.95f));
        middle.color(TYRE).box(-0.77f, 0, -1.28f, 0.77f, 0.45f, -0.76f).box(-0.77f, 0, 0.76f, 0.77f, 0.45f, 1.28f);
        MeshBuilder far = new MeshBuilder().color(0xD8D8D8);
        far.loft(List.of(plan(0.1f, 0.75f, -1.7f, 1.7f), plan(1.3f, 0.58f, -0.7f, 1.1f)));
        return Model.of("car", levels(near, middle, 0.11f, far, 0.4f), Material.of(Color.WHITE));
    }

    private static Mesh levels(
            MeshBuilder near, MeshBuilder middle, float middleError, MeshBuilder far, float farError) {
        return near.build().withLevel(middle.build(), middleError).withLevel(far.build(), farError);
    }

    /** A cross-section of a car's body, with bevelled shoulders. */
    private static List<Vector3f> section(float z, float half, float bottom, float top) {
        return List.of(
                new Vector3f(-half, bottom, z),
                new Vector3f(half, bottom, z),
                new Vector3f(half, top - 0.14f, z),
                new Vector3f(half - 0.1f, top, z),
                new Vector3f(0.1f - half, top, z),
                new Vector3f(-half, top - 0.14f, z));
    }

    /** A level rectangle that faces up. */
    private static List<Vector3f> plan(float y, float half, float front, float back) {
        return List.of(
                new Vector3f(-half, y, back),
                new Vector3f(half, y, back),
                new Vector3f(half, y, front),
                new Vector3f(-half, y, front));
    }

    /** A ball with facets. */
    private static void blob(MeshBuilder mesh, int sides, int rings, float x, float y, float z, float radius) {
        List<List<Vector3f>> sections = new ArrayList<>();
        for (int ring = 0; ring < rings; ring++) {
            double latitude = Math.PI * ((ring + 0.5) / rings - 0.5) * 0.95;
            double out = radius * StrictMath.cos(latitude) * (1 + 0.5 / rings);
            List<Vector3f> corners = new ArrayList<>();
            for (int side = 0; side < sides; side++) {
                double angle = 2 * Math.PI * side / sides + x + z;
                corners.add(new Vector3f(
                        x + (float) (out * StrictMath.sin(angle)),
                        y + (float) (radius * StrictMath.sin(latitude)),
                        z + (float) (out * StrictMath.cos(angle))));
            }
            sections.add(corners);
        }
        mesh.loft(sections);
    }
}
