package dev.kuiper.samples.asteroids;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Texture;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Makes the rock models from a seed. Each is a cube blown up onto a {@link RockShape}, with the six faces side by side in
 * its textures. The normal map holds the fine detail, so a coarse level is lit just as the full one is.
 */
public final class Rocks {
    private static final int SHAPES = 8;

    /** Quads along a face's edge: 6 x 20 x 20 x 2 = 4,800 triangles. */
    private static final int QUADS = 20;

    /** Texels along a face's edge, with a margin that goes on past it so that filtering never reaches the next face. */
    private static final int TEXELS = 128;

    private static final int MARGIN = 6;

    /** Pairs of minerals, in sRGB. */
    private static final int[] MINERALS = {
        0xA39486, 0x6F6760, 0xB0906F, 0x7A6250, 0x8F939B, 0x5F636D, 0xA88468, 0x85807B
    };

    private Rocks() {}

    /** Models that are centred on the origin, with radius 1. */
    public static List<Model> generate(long seed) {
        return IntStream.range(0, SHAPES)
                .parallel()
                .mapToObj(index -> rock(seed, index))
                .toList();
    }

    private static Model rock(long seed, int index) {
        RockShape shape = new RockShape(new SplittableRandom(seed * SHAPES + index));
        byte[] colors = new byte[6 * TEXELS * TEXELS * 4];
        byte[] normals = new byte[colors.length];
        for (int face = 0; face < 6; face++) {
            paint(shape, face, 2 * index % MINERALS.length, colors, normals);
        }
        String name = "rock " + index;
        Material material = Material.of(Color.WHITE)
                .withSpecular(0)
                .withTexture(atlas(name, colors))
                .withObjectNormals(atlas(name + " normals", normals));
        return Model.of(name, mesh(shape), material).centered(1);
    }

    private static Texture atlas(String name, byte[] pixels) {
        return new Texture(name, 3 * TEXELS, 2 * TEXELS, pixels).withSampling(Texture.Sampling.CLAMPED);
    }

    /** The direction through a point of a cube's face, where {@code u} and {@code v} run from -1 to 1 across it. */
    private static Vector3f direction(int face, float u, float v) {
        int axis = face % 3;
        float side = face < 3 ? 1 : -1;
        float[] xyz = new float[3];
        xyz[axis] = side;
        xyz[(axis + 1) % 3] = spread(u) * side;
        xyz[(axis + 2) % 3] = spread(v);
        // Adding zero turns -0 into 0, so that faces meet exactly.
        return new Vector3f(xyz).add(0, 0, 0).normalize();
    }

    /** Evens out the sizes of quads on the sphere. It keeps -1 and 1, so that faces meet exactly. */
    private static float spread(float t) {
        return t * (0.75f + 0.25f * t * t);
    }

    private static Mesh mesh(RockShape shape) {
        int vertices = 6 * (QUADS + 1) * (QUADS + 1);
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices);
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices);
        FloatBuffer uvs = FloatBuffer.allocate(2 * vertices);
        IntBuffer indices = IntBuffer.allocate(6 * QUADS * QUADS * 6);
        for (int vertex = 0; vertex < vertices; vertex++) {
            int column = vertex % (QUADS + 1);
            int row = vertex / (QUADS + 1) % (QUADS + 1);
            int face = vertex / (QUADS + 1) / (QUADS + 1);
            float u = (2f * column - QUADS) / QUADS;
            float v = (2f * row - QUADS) / QUADS;
            Vector3f direction = direction(face, u, v);
            Vector3f point = shape.point(direction, shape.relief(direction));
            positions.put(point.x).put(point.y).put(point.z);
            normals.put(direction.x).put(direction.y).put(direction.z);
            uvs.put((face % 3 + inFace(u)) / 3).put(((face < 3 ? 0 : 1) + inFace(v)) / 2);
            if (column < QUADS && row < QUADS) {
                int above = vertex + QUADS + 1;
                indices.put(new int[] {vertex, vertex + 1, above + 1, vertex, above + 1, above});
            }
        }
        int[] white = new int[vertices];
        Arrays.fill(white, 0xFFFFFFFF);
        return new Mesh(positions.array(), normals.array(), uvs.array(), white, indices.array());
    }

    /** From a face's -1 to 1, to its share of the way across its square of the texture. */
    private static float inFace(float t) {
        return 0.5f + t * (TEXELS - 2 * MARGIN) / (2 * TEXELS);
    }

    private static void paint(RockShape shape, int face, int mineral, byte[] colors, byte[] normals) {
        // The surface is sampled at the texels' corners, and each texel's normal comes from its two diagonals.
        int side = TEXELS + 1;
        Vector3f[] directions = new Vector3f[side * side];
        Vector3f[] points = new Vector3f[side * side];
        float[] relief = new float[side * side];
        for (int i = 0; i < points.length; i++) {
            int row = i / side;
            directions[i] = direction(
                    face,
                    (2f * (i % side) - TEXELS) / (TEXELS - 2 * MARGIN),
                    (2f * row - TEXELS) / (TEXELS - 2 * MARGIN));
            relief[i] = shape.relief(directions[i]);
            points[i] = shape.point(directions[i], relief[i]);
        }
        for (int y = 0; y < TEXELS; y++) {
            for (int x = 0; x < TEXELS; x++) {
                int i = y * side + x;
                Vector3f normal = points[i + side + 1]
                        .sub(points[i], new Vector3f())
                        .cross(points[i + side].sub(points[i + 1], new Vector3f()))
                        .normalize();
                float vein = shape.vein(directions[i]);
                float shade = Math.max(0.6f, Math.min(1.25f, 1 + 4.5f * relief[i]));
                int texel = 4 * ((face / 3 * TEXELS + y) * 3 * TEXELS + face % 3 * TEXELS + x);
                for (int channel = 0; channel < 3; channel++) {
                    int shift = 16 - 8 * channel;
                    float color = Noise.mix(
                            (float) (MINERALS[mineral] >> shift & 255),
                            (float) (MINERALS[mineral + 1] >> shift & 255),
                            vein);
                    colors[texel + channel] = (byte) Math.min(255, Math.round(color * shade));
                    normals[texel + channel] = (byte) Math.round(127.5f + 127.5f * normal.get(channel));
                }
                colors[texel + 3] = (byte) 255;
            }
        }
    }
}
