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
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Writes a model for {@link ModelDecoder}, in another process. What parts share is written once. */
final class ModelEncoder {
    private final DataOutputStream out;
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();

    ModelEncoder(DataOutputStream out) {
        this.out = out;
    }

    void file(ImportedFile file) throws IOException {
        model(file.model());
        for (Matrix4dc world : file.worlds()) {
            doubles(world.get(new double[16]));
        }
        strings(file.meshNames());
        doubles(file.origin().x(), file.origin().y(), file.origin().z());
        out.writeInt(file.cameras().size());
        for (SceneCamera camera : file.cameras()) {
            string(camera.name());
            out.writeDouble(camera.fovY());
            out.writeInt(camera.path().size());
            for (SceneCamera.Key key : camera.path()) {
                Vector3dc at = key.position();
                Quaterniondc turn = key.orientation();
                doubles(key.seconds(), at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w());
            }
        }
    }

    private void model(Model model) throws IOException {
        string(model.name());
        out.writeInt(model.nodes().size());
        for (Model.Node node : model.nodes()) {
            string(node.name());
            out.writeInt(node.parent());
            floats(node.transform().get(new float[16]));
            out.writeInt(node.bone());
        }
        out.writeInt(model.parts().size());
        for (Model.Part part : model.parts()) {
            out.writeInt(part.node());
            mesh(part.mesh());
            material(part.material());
        }
        out.writeInt(model.clips().size());
        for (Clip clip : model.clips()) {
            clip(clip);
        }
    }

    private void clip(Clip clip) throws IOException {
        string(clip.name());
        out.writeInt(clip.channels().size());
        for (Clip.Channel channel : clip.channels()) {
            out.writeInt(channel.node());
            string(channel.property().name());
            string(channel.interpolation().name());
            floats(channel.times());
            floats(channel.values());
        }
    }

    void strings(List<String> strings) throws IOException {
        out.writeInt(strings.size());
        for (String string : strings) {
            string(string);
        }
    }

    /** Writes a thing's number, and says whether the thing itself must follow. */
    private boolean introduce(Object thing) throws IOException {
        Integer known = numbers.putIfAbsent(thing, numbers.size());
        out.writeInt(known == null ? numbers.size() - 1 : known);
        return known == null;
    }

    private void mesh(Mesh mesh) throws IOException {
        if (introduce(mesh)) {
            floats(mesh.positions());
            floats(mesh.normals());
            floats(mesh.uvs());
            ints(mesh.colors());
            ints(mesh.indices());
            floats(mesh.secondUvs() == mesh.uvs() ? new float[0] : mesh.secondUvs());
            Deformation bending = mesh.deformation();
            out.writeBoolean(bending != null);
            if (bending != null) {
                deformation(bending);
            }
        }
    }

    private void deformation(Deformation bending) throws IOException {
        floats(bending.positions());
        floats(bending.normals());
        out.writeInt(bending.morphs().size());
        for (Deformation.Morph morph : bending.morphs()) {
            floats(morph.positions());
            floats(morph.normals());
            out.writeFloat(morph.restWeight());
        }
        Deformation.Skin skin = bending.skin();
        out.writeBoolean(skin != null);
        if (skin != null) {
            out.writeInt(skin.bones().size());
            for (Deformation.Bone bone : skin.bones()) {
                out.writeInt(bone.node());
                floats(bone.inverseBind().get(new float[16]));
            }
            ints(skin.holders());
            floats(skin.weights());
        }
    }

    private void material(Material material) throws IOException {
        color(material.color());
        texture(material.texture());
        color(material.glow());
        out.writeFloat(material.specular());
        out.writeFloat(material.cutoff());
        out.writeBoolean(material.twoSided());
        texture(material.glowMap());
        out.writeFloat(material.opacity());
        out.writeBoolean(material.blended());
        out.writeBoolean(material.unlit());
        Pbr pbr = material.pbr();
        out.writeBoolean(pbr != null);
        if (pbr != null) {
            out.writeFloat(pbr.metallic());
            out.writeFloat(pbr.roughness());
            texture(pbr.metalRoughMap());
            texture(pbr.normalMap());
            out.writeFloat(pbr.normalScale());
            texture(pbr.occlusionMap());
            out.writeFloat(pbr.occlusionStrength());
        }
    }

    private void texture(@Nullable Texture texture) throws IOException {
        out.writeBoolean(texture != null);
        if (texture != null && introduce(texture)) {
            string(texture.name());
            out.writeInt(texture.width());
            out.writeInt(texture.height());
            if (introduce(texture.pixels())) {
                bytes(texture.pixels());
            }
            string(texture.sampling().across().name());
            string(texture.sampling().down().name());
            out.writeBoolean(texture.sampling().smooth());
            out.writeBoolean(texture.usesSecondUvs());
        }
    }

    private void color(Color color) throws IOException {
        out.writeFloat(color.red());
        out.writeFloat(color.green());
        out.writeFloat(color.blue());
    }

    private void string(String string) throws IOException {
        bytes(string.getBytes(UTF_8));
    }

    private void floats(float[] values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
        bytes.asFloatBuffer().put(values);
        bytes(bytes.array());
    }

    private void doubles(double... values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES);
        bytes.asDoubleBuffer().put(values);
        bytes(bytes.array());
    }

    private void ints(int[] values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        bytes(bytes.array());
    }

    private void bytes(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
