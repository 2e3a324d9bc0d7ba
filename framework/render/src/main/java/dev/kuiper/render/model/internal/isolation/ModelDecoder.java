package dev.kuiper.render.model.internal.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pbr;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.source.ImportedFile;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ModelEncoder} wrote. */
final class ModelDecoder {
    private final DataInputStream in;
    private final Map<Integer, Mesh> meshes = new HashMap<>();
    private final Map<Integer, Texture> textures = new HashMap<>();
    private final Map<Integer, byte[]> images = new HashMap<>();

    ModelDecoder(DataInputStream in) {
        this.in = in;
    }

    ImportedFile file() throws IOException {
        Model model = model();
        List<Matrix4dc> worlds = new ArrayList<>();
        while (worlds.size() < model.nodes().size()) {
            worlds.add(new Matrix4d().set(doubles()));
        }
        List<String> meshNames = strings();
        Vector3d origin = new Vector3d(doubles());
        List<SceneCamera> cameras = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            cameras.add(new SceneCamera(string(), in.readDouble(), path()));
        }
        return new ImportedFile(model, worlds, meshNames, cameras, origin);
    }

    private List<SceneCamera.Key> path() throws IOException {
        List<SceneCamera.Key> path = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            double[] key = doubles();
            path.add(new SceneCamera.Key(
                    key[0], new Vector3d(key[1], key[2], key[3]), new Quaterniond(key[4], key[5], key[6], key[7])));
        }
        return List.copyOf(path);
    }

    private Model model() throws IOException {
        String name = string();
        List<Model.Node> nodes = list(() -> new Model.Node(string(), in.readInt(), matrix(), in.readInt()));
        List<Model.Part> parts = list(() -> new Model.Part(in.readInt(), mesh(), material()));
        return new Model(name, nodes, parts).withClips(list(() -> new Clip(string(), list(this::channel))));
    }

    private Clip.Channel channel() throws IOException {
        return new Clip.Channel(
                in.readInt(),
                Clip.Property.valueOf(string()),
                Clip.Interpolation.valueOf(string()),
                floats(),
                floats());
    }

    private interface Element<T> {
        T read() throws IOException;
    }

    private <T> List<T> list(Element<T> element) throws IOException {
        List<T> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(element.read());
        }
        return list;
    }

    List<String> strings() throws IOException {
        return list(this::string);
    }

    private Mesh mesh() throws IOException {
        int number = in.readInt();
        Mesh mesh = meshes.get(number);
        if (mesh == null) {
            mesh = new Mesh(floats(), floats(), floats(), ints(), ints());
            float[] secondUvs = floats();
            mesh = secondUvs.length == 0 ? mesh : mesh.withSecondUvs(secondUvs);
            mesh = in.readBoolean() ? mesh.withDeformation(deformation()) : mesh;
            meshes.put(number, mesh);
        }
        return mesh;
    }

    private Deformation deformation() throws IOException {
        return new Deformation(
                floats(),
                floats(),
                list(() -> new Deformation.Morph(floats(), floats(), in.readFloat())),
                in.readBoolean()
                        ? new Deformation.Skin(
                                list(() -> new Deformation.Bone(in.readInt(), matrix())), ints(), floats())
                        : null);
    }

    private Matrix4f matrix() throws IOException {
        return new Matrix4f().set(floats());
    }

    private Material material() throws IOException {
        return new Material(
                color(),
                texture(),
                null,
                color(),
                in.readFloat(),
                in.readFloat(),
                in.readBoolean(),
                texture(),
                in.readFloat(),
                in.readBoolean(),
                in.readBoolean(),
                in.readBoolean()
                        ? new Pbr(
                                in.readFloat(),
                                in.readFloat(),
                                texture(),
                                texture(),
                                in.readFloat(),
                                texture(),
                                in.readFloat())
                        : null);
    }

    private @Nullable Texture texture() throws IOException {
        if (!in.readBoolean()) {
            return null;
        }
        int number = in.readInt();
        Texture texture = textures.get(number);
        if (texture == null) {
            texture = new Texture(string(), in.readInt(), in.readInt(), pixels())
                    .withSampling(new Texture.Sampling(wrap(), wrap(), in.readBoolean()));
            texture = in.readBoolean() ? texture.onSecondUvs() : texture;
            textures.put(number, texture);
        }
        return texture;
    }

    private byte[] pixels() throws IOException {
        int number = in.readInt();
        byte[] pixels = images.get(number);
        if (pixels == null) {
            pixels = bytes();
            images.put(number, pixels);
        }
        return pixels;
    }

    private Texture.Wrap wrap() throws IOException {
        return Texture.Wrap.valueOf(string());
    }

    private Color color() throws IOException {
        return new Color(in.readFloat(), in.readFloat(), in.readFloat());
    }

    private String string() throws IOException {
        return new String(bytes(), UTF_8);
    }

    private float[] floats() throws IOException {
        FloatBuffer buffer = ByteBuffer.wrap(bytes()).asFloatBuffer();
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    private double[] doubles() throws IOException {
        DoubleBuffer buffer = ByteBuffer.wrap(bytes()).asDoubleBuffer();
        double[] values = new double[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    private int[] ints() throws IOException {
        IntBuffer buffer = ByteBuffer.wrap(bytes()).asIntBuffer();
        int[] values = new int[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    private byte[] bytes() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
