package dev.kuiper.render.model.internal.formats.fbx;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * FBX's transform of a node: pivots, offsets, three rotations, and one of three rules for its parent's scale. Two of those
 * rules undo that scale before the node turns, which one translation, rotation and scale cannot always do. So the transform
 * comes in two parts, which may be given a node each.
 */
final class FbxTransform {
    static final String SCALING = "Lcl Scaling";
    static final List<String> PROPERTIES = List.of(
            "Lcl Translation",
            "Lcl Rotation",
            SCALING,
            "PreRotation",
            "PostRotation",
            "RotationOffset",
            "RotationPivot",
            "ScalingOffset",
            "ScalingPivot");

    private static final List<String> ORDERS = List.of("XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX");
    /** The parent's scale applies along the child's own axes. */
    private static final int SCALE_AFTER_TURNING = 0;
    /** The parent's own scale moves the child and does not scale it: Maya's segment scale compensation. */
    private static final int NO_PARENT_SCALE = 2;

    final FbxObject model;
    final @Nullable FbxTransform parent;
    private final int inheritance;

    /** The values of properties, at rest or at a moment of a clip. */
    interface Values {
        Values REST = FbxObject::vector;

        Vector3d get(FbxObject model, String property, double absent);
    }

    FbxTransform(FbxObject model, @Nullable FbxTransform parent) {
        this.model = model;
        this.parent = parent;
        inheritance = (int) model.number("InheritType", 1);
    }

    /** The ancestors whose scales it depends on, from its parent up. */
    List<FbxObject> scaleGivers() {
        List<FbxObject> givers = new ArrayList<>();
        for (FbxTransform at = this; at.parent != null && at.undoesScale(); at = at.parent) {
            givers.add(at.parent.model);
        }
        return givers;
    }

    private boolean undoesScale() {
        return inheritance == SCALE_AFTER_TURNING || inheritance == NO_PARENT_SCALE;
    }

    /** The part of its ancestors' scale that it takes along its own axes. */
    private Vector3d inherited(Values values) {
        if (parent == null || !undoesScale()) {
            return new Vector3d(1);
        }
        Vector3d above = parent.inherited(values);
        return inheritance == NO_PARENT_SCALE ? above : above.mul(values.get(parent.model, SCALING, 1));
    }

    /** The first part: its place in its parent, with that one's scale undone if its rule says so. */
    Matrix4d placement(Values values) {
        Vector3d pivot = values.get(model, "RotationPivot", 0);
        Vector3d scalePivot = values.get(model, "ScalingPivot", 0);
        Vector3d place = new Vector3d(scalePivot)
                .mul(values.get(model, SCALING, 1).negate())
                .add(scalePivot)
                .add(values.get(model, "ScalingOffset", 0))
                .sub(pivot);
        rotation(values)
                .transformPosition(place)
                .add(pivot)
                .add(values.get(model, "RotationOffset", 0))
                .add(values.get(model, "Lcl Translation", 0));
        Matrix4d placement = new Matrix4d().translation(place);
        if (parent == null || !undoesScale()) {
            return placement;
        }
        Vector3d undone = new Vector3d(1).div(parent.inherited(values).mul(values.get(parent.model, SCALING, 1)));
        return undone.isFinite() ? placement.scale(undone) : placement;
    }

    /** The second part: its rotation and scale. */
    Matrix4d attitude(Values values) {
        return rotation(values).scale(inherited(values).mul(values.get(model, SCALING, 1)));
    }

    Matrix4d whole(Values values) {
        return placement(values).mul(attitude(values));
    }

    /** What applies to its meshes and not to its children. */
    Matrix4d geometric() {
        return new Matrix4d()
                .translation(model.vector("GeometricTranslation", 0))
                .mul(euler(model.vector("GeometricRotation", 0), 0))
                .scale(model.vector("GeometricScaling", 1));
    }

    private Matrix4d rotation(Values values) {
        return euler(values.get(model, "PreRotation", 0), 0)
                .mul(euler(values.get(model, "Lcl Rotation", 0), (int) model.number("RotationOrder", 0)))
                .mul(euler(values.get(model, "PostRotation", 0), 0).invertAffine());
    }

    private static Matrix4d euler(Vector3dc degrees, int order) {
        String axes = ORDERS.get(order >= 0 && order < ORDERS.size() ? order : 0);
        Matrix4d turn = new Matrix4d();
        for (int step = 2; step >= 0; step--) {
            int axis = axes.charAt(step) - 'X';
            if (degrees.get(axis) != 0) {
                turn.rotate(Math.toRadians(degrees.get(axis)), new Vector3d().setComponent(axis, 1));
            }
        }
        return turn;
    }
}
