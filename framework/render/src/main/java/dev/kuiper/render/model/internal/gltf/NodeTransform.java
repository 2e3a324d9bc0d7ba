package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A glTF node's transform to its parent, which the file gives as a matrix or as a translation, a rotation and a scale. */
final class NodeTransform {
    private static final List<String> KEYS = List.of("matrix", "translation", "rotation", "scale");

    private NodeTransform() {}

    static Matrix4d of(JsonNode node) {
        for (String key : KEYS) {
            for (JsonNode element : node.path(key)) {
                // JavaScript writes NaN as null.
                if (!element.isNumber()) {
                    throw BadModelException.notFinite("a node's transform is");
                }
            }
        }
        if (hasMatrix(node)) {
            return affine(new Matrix4d().set(GltfJson.numbers(node.path("matrix"), new double[16])));
        }
        return of(
                property(node, Clip.Property.TRANSLATION),
                property(node, Clip.Property.ROTATION),
                property(node, Clip.Property.SCALE));
    }

    /** A rotation of no length is none. */
    static Matrix4d of(double[] translation, double[] rotation, double[] scale) {
        Quaterniond turn = new Quaterniond(rotation[0], rotation[1], rotation[2], rotation[3]);
        return new Matrix4d()
                .translation(translation[0], translation[1], translation[2])
                .rotate(turn.lengthSquared() == 0 ? turn.identity() : turn.normalize())
                .scale(scale[0], scale[1], scale[2]);
    }

    /** Sets a matrix's last row, which exporters round or leave zero. */
    static Matrix4d affine(Matrix4d matrix) {
        return matrix.m03(0).m13(0).m23(0).m33(1).determineProperties();
    }

    private static boolean hasMatrix(JsonNode node) {
        return node.path("matrix").size() == 16;
    }

    /** A node's translation, rotation or scale. An animated node should have no matrix, but many have. */
    static double[] property(JsonNode node, Clip.Property property) {
        if (hasMatrix(node)) {
            return split(of(node), property);
        }
        return switch (property) {
            case TRANSLATION -> GltfJson.numbers(node.path("translation"), 0, 0, 0);
            case ROTATION -> GltfJson.numbers(node.path("rotation"), 0, 0, 0, 1);
            default -> GltfJson.numbers(node.path("scale"), 1, 1, 1);
        };
    }

    private static double[] split(Matrix4d matrix, Clip.Property property) {
        Vector3d scale = matrix.getScale(new Vector3d()).mul(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1);
        Quaterniond turn = matrix.scale(1 / scale.x, 1 / scale.y, 1 / scale.z, new Matrix4d())
                .getNormalizedRotation(new Quaterniond());
        return switch (property) {
            case TRANSLATION -> new double[] {matrix.m30(), matrix.m31(), matrix.m32()};
            case ROTATION -> turn.isFinite() ? new double[] {turn.x, turn.y, turn.z, turn.w} : new double[] {0, 0, 0, 1};
            default -> new double[] {scale.x, scale.y, scale.z};
        };
    }
}
