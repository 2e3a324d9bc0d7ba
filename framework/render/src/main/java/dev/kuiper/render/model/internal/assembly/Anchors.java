package dev.kuiper.render.model.internal.assembly;

import dev.kuiper.spatial.bounds.Box;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Chooses the {@link NodeTree}'s anchors, so that what is far from the origin keeps its shape in floats. */
final class Anchors {
    /** At this many times a model's size, floats are about a ten-thousandth of that size apart. */
    private static final double FAR = 1000;

    private Anchors() {}

    /** A level keeps its coordinates. Only a primitive's own origin goes into its node. */
    static void ofLevel(NodeTree tree, List<ModelAssembler.Drawn> parts) {
        for (ModelAssembler.Drawn part : parts) {
            if (part.shape().source.origin.lengthSquared() > 0) {
                tree.anchor(part.node(), part.shape().source.origin);
            }
        }
    }

    /** A far model is centred, and each node that is far from it is brought near, unless a clip turns about that node. */
    static void ofModel(NodeTree tree, List<ModelAssembler.Drawn> parts, IntPredicate animated) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Map<Integer, Shape> rigid = new HashMap<>();
        for (ModelAssembler.Drawn part : parts) {
            Shape shape = part.shape();
            if (shape.joints.isEmpty()) {
                rigid.putIfAbsent(part.node(), shape);
                include(shape, tree.world(part.node()), min, max);
            }
            for (SkinJoint joint : shape.joints) {
                Matrix4dc world = tree.world(joint.node() < 0 ? part.node() : joint.node());
                include(shape, world.mul(joint.inverseBind(), new Matrix4d()), min, max);
            }
        }
        Vector3d center = min.lerp(max, 0.5, new Vector3d());
        double far = FAR * min.distance(max);
        if (center.length() > far) {
            tree.anchor(-1, center);
        }
        Vector3d point = new Vector3d();
        for (int node = 0; node < tree.size(); node++) {
            if (tree.world(node).getTranslation(point).distance(center) > far && !animated.test(node)) {
                // An anchor that depends on the mesh alone lets its nodes go on sharing it.
                Shape own = rigid.get(node);
                Vector3d anchor = own != null
                        ? own.box.center(new Vector3d()).add(own.source.origin)
                        : tree.world(node).invertAffine(new Matrix4d()).transformPosition(center, new Vector3d());
                if (anchor.isFinite() && Shape.isUsable(anchor.length())) {
                    tree.anchor(node, anchor);
                }
            }
        }
    }

    private static void include(Shape shape, Matrix4dc world, Vector3d min, Vector3d max) {
        Box box = shape.box;
        Vector3d low = new Vector3d(box.minX(), box.minY(), box.minZ()).add(shape.source.origin);
        Vector3d high = new Vector3d(box.maxX(), box.maxY(), box.maxZ()).add(shape.source.origin);
        world.transformAab(low, high, low, high);
        min.min(low);
        max.max(high);
    }
}
