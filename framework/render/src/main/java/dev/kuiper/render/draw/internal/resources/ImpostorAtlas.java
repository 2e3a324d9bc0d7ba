package dev.kuiper.render.draw.internal.resources;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Texture;
import dev.kuiper.spatial.bounds.Sphere;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImageResize;

/**
 * An octahedral impostor: small pictures of a model from all around, so that a far instance can be one triangle. Each texel
 * holds a colour and a normal, and is lit when it is drawn. {@code shaders/impostor.vert} picks the picture.
 */
public final class ImpostorAtlas {
    /** The pictures along a side of the atlas, and the texels along a side of each. The shaders have both too. */
    static final int VIEWS = 24;

    static final int TEXELS = 24;
    static final int SIDE = VIEWS * TEXELS;

    /**
     * How far it strays from the model, in radii. The nearest picture is up to 0.12 radians off, and the nearest texel
     * 0.06 radii. As for a mesh's levels, the error is taken as half the worst case.
     */
    public static final float ERROR = 0.09f;

    private final Sphere sphere;
    private final List<Surface> surfaces = new ArrayList<>();

    /** A part in the model's space, at a level that is finer than a texel, with its textures shrunk to match. */
    private record Surface(
            Model.Part part,
            List<Vector3f> positions,
            IntBuffer indices,
            Matrix3f normals,
            boolean mirrored,
            @Nullable Texture color,
            @Nullable Texture normalMap) {}

    private ImpostorAtlas(Model model) {
        sphere = model.sphere();
        Model.Level level = model.levels().stream()
                .filter(each -> each.error() <= sphere.radius() / TEXELS / 2)
                .reduce((finer, coarser) -> coarser)
                .orElseThrow();
        Map<Texture, Texture> shrunk = new HashMap<>();
        for (int i = 0; i < model.parts().size(); i++) {
            Model.Part part = model.parts().get(i);
            Matrix4fc rest = model.restMatrix(part.node());
            float[] xyz = part.mesh().positions();
            Texture color = part.material().texture();
            Texture normalMap = part.material().objectNormals();
            surfaces.add(new Surface(
                    part,
                    IntStream.range(0, part.mesh().vertices())
                            .mapToObj(v -> rest.transformPosition(
                                            xyz[3 * v], xyz[3 * v + 1], xyz[3 * v + 2], new Vector3f())
                                    .sub(sphere.x(), sphere.y(), sphere.z())
                                    .div(sphere.radius()))
                            .toList(),
                    IntBuffer.wrap(
                            part.mesh().levels().get(level.meshLevels().get(i)).indices()),
                    new Matrix3f(rest)
                            .scale(1 / rest.getScale(new Vector3f()).length())
                            .cofactor()
                            .scale(rest.determinant3x3() < 0 ? -1 : 1),
                    rest.determinant3x3() < 0,
                    color == null ? null : shrunk.computeIfAbsent(color, ImpostorAtlas::shrink),
                    normalMap == null ? null : shrunk.computeIfAbsent(normalMap, ImpostorAtlas::shrink)));
        }
    }

    /** Whether an impostor can stand for a model. It is plain, with no glow and no highlights. */
    static boolean suits(Model model) {
        return model.parts().stream()
                .allMatch(part -> part.material().glow().equals(Color.BLACK)
                        && part.material().specular() == 0
                        && part.material().pbr() == null
                        && !part.material().blended()
                        && !part.material().unlit());
    }

    /** The atlas, in rows. A texel is 0, or 6 bits each of sRGB red, green and blue, and 7 each of its normal's x and y. */
    static int[] bake(Model model) {
        ImpostorAtlas atlas = new ImpostorAtlas(model);
        int[] texels = new int[SIDE * SIDE];
        IntStream.range(0, VIEWS * VIEWS).parallel().forEach(view -> atlas.new Picture(view % VIEWS, view / VIEWS)
                .drawInto(texels));
        return texels;
    }

    /** Averages a texture down to fewer texels than a picture shows of it, since the picture itself is not filtered. */
    private static Texture shrink(Texture texture) {
        int step = Math.max(1, Math.max(texture.width(), texture.height()) / (3 * TEXELS / 2));
        int width = Math.max(1, texture.width() / step);
        int height = Math.max(1, texture.height() / step);
        ByteBuffer from = BufferUtils.createByteBuffer(texture.pixels().length).put(0, texture.pixels());
        ByteBuffer to = BufferUtils.createByteBuffer(4 * width * height);
        STBImageResize.stbir_resize_uint8_linear(
                from, texture.width(), texture.height(), 0, to, width, height, 0, STBImageResize.STBIR_4CHANNEL);
        byte[] pixels = new byte[to.capacity()];
        to.get(pixels);
        return new Texture(texture.name(), width, height, pixels).withSampling(texture.sampling());
    }

    /** One picture: an orthographic view of the model's sphere. */
    private final class Picture {
        private final int origin;
        private final Matrix3f toView;
        private final float[] depths = new float[TEXELS * TEXELS];
        private final Vector3f a = new Vector3f();
        private final Vector3f b = new Vector3f();
        private final Vector3f c = new Vector3f();
        private final Vector3f weights = new Vector3f();
        private final Vector3f normal = new Vector3f();
        private final int[] corners = new int[3];

        /** The atlas is an unfolded octahedron, and its place there gives the direction towards the eye. */
        Picture(int column, int row) {
            origin = (row * SIDE + column) * TEXELS;
            float x = (2f * column + 1) / VIEWS - 1;
            float y = (2f * row + 1) / VIEWS - 1;
            float z = 1 - Math.abs(x) - Math.abs(y);
            Vector3f back = new Vector3f(x + Math.signum(x) * Math.min(z, 0), y + Math.signum(y) * Math.min(z, 0), z)
                    .normalize();
            Vector3f right = new Vector3f(-back.y, back.x, 0).normalize();
            toView = new Matrix3f(right, back.cross(right, new Vector3f()), back).transpose();
            Arrays.fill(depths, Float.NEGATIVE_INFINITY);
        }

        void drawInto(int[] texels) {
            for (Surface surface : surfaces) {
                for (int at = 0; at < surface.indices().limit(); at += 3) {
                    surface.indices().get(at, corners);
                    drawTriangle(surface, texels);
                }
            }
        }

        private Vector3f project(Surface surface, int corner, Vector3f result) {
            return toView.transform(surface.positions().get(corners[corner]), result)
                    .add(1, 1, 0)
                    .mul(TEXELS / 2f)
                    .sub(0.5f, 0.5f, 0);
        }

        private void drawTriangle(Surface surface, int[] texels) {
            project(surface, 0, a);
            project(surface, 1, b);
            project(surface, 2, c);
            float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
            boolean front = (area > 0) != surface.mirrored();
            if (area == 0 || !(front || surface.part().material().twoSided())) {
                return;
            }
            int lastX = Math.min(TEXELS - 1, (int) Math.floor(Math.max(a.x, Math.max(b.x, c.x))));
            int lastY = Math.min(TEXELS - 1, (int) Math.floor(Math.max(a.y, Math.max(b.y, c.y))));
            for (int y = Math.max(0, (int) Math.ceil(Math.min(a.y, Math.min(b.y, c.y)))); y <= lastY; y++) {
                for (int x = Math.max(0, (int) Math.ceil(Math.min(a.x, Math.min(b.x, c.x)))); x <= lastX; x++) {
                    weights.x = ((b.x - x) * (c.y - y) - (b.y - y) * (c.x - x)) / area;
                    weights.y = ((c.x - x) * (a.y - y) - (c.y - y) * (a.x - x)) / area;
                    weights.z = 1 - weights.x - weights.y;
                    float depth = weights.dot(a.z, b.z, c.z);
                    // The slack leaves no texel between two triangles to neither.
                    int texel = Math.min(weights.x, Math.min(weights.y, weights.z)) > -1e-4f
                                    && depth > depths[y * TEXELS + x]
                            ? shade(surface, front)
                            : 0;
                    if (texel != 0) {
                        depths[y * TEXELS + x] = depth;
                        texels[origin + y * SIDE + x] = texel;
                    }
                }
            }
        }

        private float blend(float[] values, int stride, int offset) {
            return weights.dot(
                    values[stride * corners[0] + offset],
                    values[stride * corners[1] + offset],
                    values[stride * corners[2] + offset]);
        }

        /** A channel of the vertices' colours times that of the texture, both as they are stored, from 0 to 1. */
        private float channel(Surface surface, int channel) {
            int[] colors = surface.part().mesh().colors();
            int shift = channel == 3 ? 24 : 16 - 8 * channel;
            float own = weights.dot(
                            colors[corners[0]] >> shift & 255,
                            colors[corners[1]] >> shift & 255,
                            colors[corners[2]] >> shift & 255)
                    / 255;
            return surface.color() == null ? own : own * sample(surface, surface.color(), channel);
        }

        private float sample(Surface surface, Texture texture, int channel) {
            float[] uvs = surface.part().mesh().uvs();
            float u = blend(uvs, 2, 0) * texture.width() - 0.5f;
            float v = blend(uvs, 2, 1) * texture.height() - 0.5f;
            int x = (int) Math.floor(u);
            int y = (int) Math.floor(v);
            return org.joml.Math.biLerp(
                    at(texture, x, y, channel),
                    at(texture, x + 1, y, channel),
                    at(texture, x, y + 1, channel),
                    at(texture, x + 1, y + 1, channel),
                    u - x,
                    v - y);
        }

        private static float at(Texture texture, int x, int y, int channel) {
            int pixel = wrap(y, texture.height(), texture.sampling().down()) * texture.width()
                    + wrap(x, texture.width(), texture.sampling().across());
            return (texture.pixels()[4 * pixel + channel] & 255) / 255f;
        }

        private static int wrap(int texel, int size, Texture.Wrap wrap) {
            return switch (wrap) {
                case REPEAT -> Math.floorMod(texel, size);
                case MIRROR -> Math.min(Math.floorMod(texel, 2 * size), Math.floorMod(-1 - texel, 2 * size));
                case CLAMP -> Math.max(0, Math.min(size - 1, texel));
            };
        }

        /** The texel at the point that {@link #weights} gives, or 0 in a hole of a cut-out. */
        private int shade(Surface surface, boolean front) {
            Material material = surface.part().material();
            if (material.cutoff() > 0 && channel(surface, 3) * material.opacity() < material.cutoff()) {
                return 0;
            }
            int texel = 0;
            for (int channel = 0; channel < 3; channel++) {
                Texture map = surface.normalMap();
                normal.setComponent(
                        channel,
                        map == null
                                ? blend(surface.part().mesh().normals(), 3, channel)
                                : sample(surface, map, channel) - 0.5f);
                float base = channel == 0
                        ? material.color().red()
                        : channel == 1
                                ? material.color().green()
                                : material.color().blue();
                float display = (base == 1 ? 1 : Color.toSrgb(base)) * channel(surface, channel);
                texel |= Math.round(63 * Math.min(1, Math.max(0, display))) << (6 * channel);
            }
            toView.transform(surface.normals().transform(normal)).normalize(front ? 63 : -63);
            return texel | (64 + Math.round(normal.x)) << 18 | (64 + Math.round(normal.y)) << 25;
        }
    }
}
