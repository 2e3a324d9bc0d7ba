package dev.kuiper.render.model.internal.formats.fbx;

import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.assembly.SkinJoint;
import dev.kuiper.render.model.internal.formats.shared.Affine;
import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.Faces;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.PointWeights;
import dev.kuiper.render.model.internal.formats.shared.PolygonMesh;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads an FBX mesh, with its layers, its skin and its blend shapes. */
final class FbxGeometry {
    private final FbxObject geometry;
    private final ReadContext context;
    private final List<FbxObject> clusters;
    private int[] points = {};
    private int[] faceOfCorner = {};

    FbxGeometry(FbxObject geometry, ReadContext context) {
        this.geometry = geometry;
        this.context = context;
        clusters = geometry.children("Deformer", "Skin").stream()
                .flatMap(skin -> skin.children("Deformer", "Cluster").stream())
                .toList();
    }

    /** A mesh's blend shape channels, of which each has one shape, or several that it passes through. */
    static List<FbxObject> channels(FbxObject geometry) {
        return geometry.children("Deformer", "BlendShape").stream()
                .flatMap(deformer -> deformer.children("Deformer", "BlendShapeChannel").stream())
                .toList();
    }

    static double restPercent(FbxObject channel) {
        double written = channel.record.child("DeformPercent").number(0, 0);
        return channel.sets("DeformPercent") ? channel.number("DeformPercent", 0) : written;
    }

    /** The weight of each shape of some channels, given each channel's percentage. */
    static double[] weights(List<FbxObject> channels, ToDoubleFunction<FbxObject> percentages) {
        DoubleList all = new DoubleList();
        for (FbxObject channel : channels) {
            int shapes = channel.children("Geometry").size();
            double percent = percentages.applyAsDouble(channel);
            double[] given = shapes > 1 ? channel.record.child("FullWeights").array() : new double[0];
            IntToDoubleFunction full = i -> i < 0 ? 0 : given.length == shapes ? given[i] : 100.0 * (i + 1) / shapes;
            int next = 0;
            while (next < shapes - 1 && percent > full.applyAsDouble(next)) {
                next++;
            }
            double before = full.applyAsDouble(next - 1);
            double share = shapes == 0 ? 0 : (percent - before) / (full.applyAsDouble(next) - before);
            for (int shape = 0; shape < shapes; shape++) {
                all.add(shape == next ? share : shape == next - 1 ? 1 - share : 0);
            }
        }
        return all.toArray();
    }

    /** {@code channels} are those of all its node's meshes, which share one list of weights. */
    List<Primitive> primitives(
            String name, Matrix4dc geometric, List<FbxObject> channels, IntFunction<MaterialDraft> materials) {
        FbxRecord record = geometry.record;
        double[] written = record.child("PolygonVertexIndex").array();
        points = new int[written.length];
        faceOfCorner = new int[written.length];
        FbxRecord materialLayer = record.child("LayerElementMaterial");
        double[] slots = materialLayer.child("Materials").array();
        boolean allSame = materialLayer.child("MappingInformationType").text(0).equals("AllSame");
        // Maya marks the faces that it does not draw as holes.
        double[] holes = record.child("LayerElementHole").child("Hole").array();
        Faces faces = new Faces(context);
        for (int corner = 0, first = 0, face = 0; corner < written.length; corner++) {
            // A polygon's last index is inverted.
            int index = (int) written[corner];
            points[corner] = index < 0 ? ~index : index;
            faceOfCorner[corner] = face;
            if (index < 0 || corner == written.length - 1) {
                int at = allSame ? 0 : face;
                if (face < holes.length && holes[face] != 0) {
                    context.leaveOut("faces that are marked as holes");
                } else {
                    faces.add(at < slots.length ? (int) slots[at] : 0, first, corner + 1 - first);
                }
                first = corner + 1;
                face++;
            }
        }
        PolygonMesh mesh = new PolygonMesh(record.child("Vertices").array(), points);
        mesh.transform = geometric;
        mesh.normals = layer(record.child("LayerElementNormal"), "Normals", "NormalsIndex", 3);
        mesh.colors = layer(record.child("LayerElementColor"), "Colors", "ColorIndex", 4);
        for (FbxRecord set : record.all("LayerElementUV")) {
            mesh.uvSets.putIfAbsent(set.child("Name").text(0), layer(set, "UV", "UVIndex", 2));
        }

        mesh.skin = skin(mesh.pointCount());
        Set<FbxObject> own = new HashSet<>(channels(geometry));
        for (FbxObject channel : channels) {
            for (FbxObject shape : channel.children("Geometry")) {
                mesh.morphs.add(own.contains(channel) ? morph(shape.record) : new PolygonMesh.Morph());
            }
        }
        if (!geometry.children("Deformer", "VertexCacheDeformer").isEmpty()) {
            context.leaveOut("vertex caches");
        }
        return mesh.primitives(name, faces, materials);
    }

    private PolygonMesh.Layer layer(FbxRecord element, String valuesName, String indicesName, int width) {
        String mapping = element.child("MappingInformationType").text(0);
        boolean direct = element.child("ReferenceInformationType").text(0).equals("Direct");
        double[] lookup = direct ? new double[0] : element.child(indicesName).array();
        IntUnaryOperator place =
                switch (mapping) {
                    case "ByVertice", "ByVertex", "ByControlPoint" -> corner -> points[corner];
                    case "ByPolygon" -> corner -> faceOfCorner[corner];
                    case "AllSame" -> corner -> 0;
                    case "ByPolygonVertex" -> corner -> corner;
                    default -> corner -> -1;
                };
        int[] indices = new int[element.exists() ? points.length : 0];
        for (int corner = 0; corner < indices.length; corner++) {
            int at = place.applyAsInt(corner);
            indices[corner] = lookup.length == 0 ? at : at >= 0 && at < lookup.length ? (int) lookup[at] : -1;
        }
        return new PolygonMesh.Layer(element.child(valuesName).array(), width, indices);
    }

    private @Nullable PointWeights skin(int pointCount) {
        PointWeights skin = clusters.isEmpty() ? null : new PointWeights(pointCount, context);
        for (int joint = 0; skin != null && joint < clusters.size(); joint++) {
            double[] held = clusters.get(joint).record.child("Indexes").array();
            double[] weights = clusters.get(joint).record.child("Weights").array();
            if (held.length != weights.length) {
                context.warn("a joint has not as many weights as vertices, and the odd ones are left out.");
            }
            for (int i = 0; i < Math.min(held.length, weights.length); i++) {
                skin.add((int) held[i], joint, weights[i]);
            }
        }
        return skin;
    }

    /** In a file, a cluster's Transform leads from the mesh's node all the way to the bone's. */
    List<SkinJoint> joints(Map<FbxObject, Integer> nodes) {
        List<SkinJoint> joints = new ArrayList<>();
        for (FbxObject cluster : clusters) {
            double[] transform = cluster.record.child("Transform").array();
            int node = cluster.children("Model").stream()
                    .mapToInt(bone -> nodes.getOrDefault(bone, -1))
                    .findFirst()
                    .orElse(-1);
            joints.add(
                    transform.length < 16
                            ? new SkinJoint(-1, new Matrix4d())
                            : new SkinJoint(node, Affine.byColumns(transform, 0)));
        }
        return joints;
    }

    private static PolygonMesh.Morph morph(FbxRecord shape) {
        PolygonMesh.Morph morph = new PolygonMesh.Morph();
        double[] moved = shape.child("Indexes").array();
        fill(morph.positions, moved, shape.child("Vertices").array());
        fill(morph.normals, moved, shape.child("Normals").array());
        return morph;
    }

    private static void fill(Map<Integer, Vector3d> deltas, double[] points, double[] xyz) {
        for (int i = 0; i < Math.min(points.length, xyz.length / 3); i++) {
            deltas.put((int) points[i], new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]));
        }
    }
}
