package dev.kuiper.render.model.internal.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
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
        List<SceneCamera> cameras = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            cameras.add(new SceneCamera(string(), in.readDouble(), path()));
        }
        return new ImportedFile(model, worlds, meshNames, cameras);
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
        List<Model.Node> nodes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            nodes.add(new Model.Node(string(), in.readInt(), new Matrix4f().set(floats()), in.readInt()));
        }
        List<Model.Part> parts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            parts.add(new Model.Part(in.readInt(), mesh(), material()));
        }
        return new Model(name, nodes, parts);
    }

    List<String> strings() throws IOException {
        List<String> strings = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            strings.add(string());
        }
        return strings;
    }

    private Mesh mesh() throws IOException {
        int number = in.readInt();
        Mesh mesh = meshes.get(number);
        if (mesh == null) {
            mesh = new Mesh(floats(), floats(), floats(), ints(), ints());
            meshes.put(number, mesh);
        }
        return mesh;
    }

    private Material material() throws IOException {
        return new Material(
                color(),
                in.readBoolean() ? texture() : null,
                null,
                color(),
                in.readFloat(),
                in.readFloat(),
                in.readBoolean());
    }

    private Texture texture() throws IOException {
        int number = in.readInt();
        Texture texture = textures.get(number);
        if (texture == null) {
            texture = new Texture(string(), in.readInt(), in.readInt(), pixels())
                    .withSampling(new Texture.Sampling(wrap(), wrap(), in.readBoolean()));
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
