package dev.kuiper.samples.robot;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** A skin, made from nothing: one straight tube that a chain of bones bends, and a rigid lamp on the last bone. */
final class Antenna {
    static final int BONES = 5;

    private static final float BONE_LENGTH = 0.11f;
    private static final float LENGTH = BONES * BONE_LENGTH;

    /** A tube can bend only where it has vertices, so it has several rings for each bone. */
    private static final int STRIPES = 3 * BONES;

    private static final Material LAMP = Material.of(Color.of(0x806020)).withGlow(Color.of(0xFFC93C));

    private Antenna() {}

    /** A model with an antenna on one of its nodes, along the +Y of {@code mount}. Its bones are {@code name_0} and so on. */
    static Model addTo(Model model, int parent, String name, Matrix4fc mount) {
        List<Model.Node> nodes = new ArrayList<>(model.nodes());
        int first = nodes.size();
        List<Deformation.Bone> bones = new ArrayList<>();
        for (int bone = 0; bone < BONES; bone++) {
            Matrix4fc inParent = bone == 0 ? mount : up(BONE_LENGTH);
            nodes.add(new Model.Node(name + "_" + bone, bone == 0 ? parent : first + bone - 1, inParent));
            // The inverse bind matrix takes the tube, as it was modelled, into this bone's own space.
            bones.add(new Deformation.Bone(first + bone, up(-bone * BONE_LENGTH)));
        }

        Mesh tube = tube();
        Deformation bending = new Deformation(tube.positions(), tube.normals(), List.of(), skin(tube, bones));
        Mesh lamp = new MeshBuilder()
                .transform(up(BONE_LENGTH + 0.05f))
                .sphere(10, 0.07f)
                .build();
        List<Model.Part> parts = new ArrayList<>(model.parts());
        parts.add(new Model.Part(first, tube.withDeformation(bending), Material.of(Color.WHITE)));
        parts.add(new Model.Part(first + BONES - 1, lamp, LAMP));
        return new Model(model.name(), nodes, parts);
    }

    /** Each vertex is shared by the two bones whose middles it lies between. With one bone each, the tube would kink. */
    private static Deformation.Skin skin(Mesh tube, List<Deformation.Bone> bones) {
        int[] holders = new int[Deformation.BONES_A_VERTEX * tube.vertices()];
        float[] weights = new float[holders.length];
        for (int vertex = 0; vertex < tube.vertices(); vertex++) {
            float along = Math.max(0, Math.min(BONES - 1, tube.positions()[3 * vertex + 1] / BONE_LENGTH - 0.5f));
            int lower = Math.min(BONES - 2, (int) along);
            int slot = Deformation.BONES_A_VERTEX * vertex;
            holders[slot] = lower;
            holders[slot + 1] = lower + 1;
            weights[slot + 1] = along - lower;
            weights[slot] = 1 - weights[slot + 1];
        }
        return new Deformation.Skin(bones, holders, weights);
    }

    private static Mesh tube() {
        MeshBuilder mesh = new MeshBuilder();
        for (int stripe = 0; stripe < STRIPES; stripe++) {
            float from = LENGTH * stripe / STRIPES;
            float to = LENGTH * (stripe + 1) / STRIPES;
            mesh.color(stripe % 2 == 0 ? 0x394353 : 0xECEAE4).lathe(6, radiusAt(from), from, radiusAt(to), to);
        }
        return mesh.build();
    }

    private static float radiusAt(float height) {
        return 0.034f - 0.016f * height / LENGTH;
    }

    private static Matrix4f up(float height) {
        return new Matrix4f().translation(0, height, 0);
    }
}
