package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.MeshArena;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Every draw that a field can need: one for each part of each model at each level. Parts that need the same state are in one
 * group, whose draws lie together, finest level first, so that one multi-draw call can issue them all.
 */
public final class DrawPlan {
    public final List<Group> groups = new ArrayList<>();
    public final List<Draw> draws = new ArrayList<>();

    public final List<ImpostorDraw> impostors = new ArrayList<>();

    private boolean blends;

    /** Which of the draws is that of a model's impostor, and the sphere that its pictures show. */
    public record ImpostorDraw(int draw, ModelCache.Impostor impostor, Sphere sphere) {}

    /** A mesh at a level, and the list of the instances that are drawn with it. */
    public record Draw(int list, int indexCount, int firstIndex, int firstVertex) {}

    /** Parts that share their state. */
    public static final class Group {
        public final Material material;

        /** The first of the parts, which stands for all. */
        public final GpuModel.Part part;

        private final FieldModel model;
        private final int[] levelStarts = new int[GpuModel.MOST_LEVELS + 1];

        private Group(Material material, FieldModel model, GpuModel.Part part) {
            this.material = material;
            this.model = model;
            this.part = part;
        }

        /** From the meshes to their models, in the pose of now. */
        public Matrix4fc matrix() {
            return model.pose.matrix(part.source().node());
        }

        /** Whether its matrices come from the field's palettes. */
        public boolean isAnimated() {
            return model.isAnimated(part);
        }

        /** What the push constants hold as its matrix. An animated one's is written into {@code spare}. */
        public Matrix4fc pushedMatrix(Matrix4f spare) {
            return isAnimated() ? model.placeInPalette(part, spare) : matrix();
        }

        /** Whether the triangles' fronts are clockwise. */
        public boolean isMirrored() {
            return model.mirrored != (matrix().determinant3x3() < 0);
        }

        /** Where the draws of a level start in the plan's. Those of {@link GpuModel#MOST_LEVELS} start at the group's end. */
        public int firstDraw(int level) {
            return levelStarts[level];
        }
    }

    private record Member(int model, GpuModel.Part part) {}

    /** {@code posedModel} is -1 for parts that stay as they are, and may be grouped across models. */
    private record State(
            Material material,
            MeshArena.Block block,
            Matrix4fc matrix,
            boolean mirrored,
            int posedModel,
            int posedNode,
            @Nullable Mesh withExtras) {}

    /** The number of the list of a model's instances at a level. */
    public static int list(int model, int level) {
        return model * GpuModel.MOST_LEVELS + level;
    }

    /** With {@code colorsInInstances}, materials that differ only in colour and highlights are one state. */
    DrawPlan(FieldModel[] models, BitSet posed, boolean colorsInInstances) {
        Map<State, List<Member>> states = new LinkedHashMap<>();
        for (int model = 0; model < models.length; model++) {
            for (GpuModel.Part part : models[model].gpu.parts) {
                Material material = part.source().material();
                int node = part.source().node();
                State state = new State(
                        colorsInInstances ? colorless(material) : material,
                        part.mesh().block,
                        models[model].gpu.model.restMatrix(node),
                        models[model].mirrored,
                        posed.get(model) ? model : -1,
                        posed.get(model) ? node : -1,
                        part.secondUvs()
                                        || (posed.get(model)
                                                && part.source().mesh().deformation() != null)
                                ? part.source().mesh()
                                : null);
                blends |= material.blended();
                states.computeIfAbsent(state, key -> new ArrayList<>()).add(new Member(model, part));
            }
        }
        states.forEach((state, members) -> add(state.material(), members, models));
        for (int model = 0; model < models.length; model++) {
            ModelCache.Impostor impostor = models[model].impostor;
            if (impostor != null) {
                impostors.add(new ImpostorDraw(draws.size(), impostor, models[model].gpu.model.sphere()));
                draws.add(new Draw(
                        list(model, FieldModel.IMPOSTOR_LEVEL),
                        3,
                        impostor.firstIndex(),
                        impostor.triangle().firstVertex));
            }
        }
    }

    private static Material colorless(Material material) {
        return new Material(
                Color.WHITE,
                material.texture(),
                material.objectNormals(),
                material.glow(),
                Math.signum(material.specular()),
                material.cutoff(),
                material.twoSided(),
                material.glowMap(),
                material.opacity(),
                material.blended(),
                material.unlit(),
                material.pbr());
    }

    /** Whether any part is blended. */
    public boolean blends() {
        return blends;
    }

    private void add(Material material, List<Member> members, FieldModel[] models) {
        Group group = new Group(
                material, models[members.get(0).model()], members.get(0).part());
        for (int level = 0; level < GpuModel.MOST_LEVELS; level++) {
            group.levelStarts[level] = draws.size();
            for (Member member : members) {
                GpuModel gpu = models[member.model()].gpu;
                GpuModel.Part part = member.part();
                // A tiny part may have no triangles left at a coarse level.
                if (level < models[member.model()].meshLevels() && gpu.indexCount(part, level) > 0) {
                    draws.add(new Draw(
                            list(member.model(), level),
                            gpu.indexCount(part, level),
                            gpu.firstIndex(part, level),
                            part.mesh().firstVertex));
                }
            }
        }
        group.levelStarts[GpuModel.MOST_LEVELS] = draws.size();
        groups.add(group);
    }
}
