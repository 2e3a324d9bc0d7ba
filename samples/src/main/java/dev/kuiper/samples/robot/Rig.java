package dev.kuiper.samples.robot;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.Joint;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Ties the {@link Part}s to the joints of a pose. Names are looked up once, here, so that a wrong one is refused at once. */
final class Rig {
    /** A node's origin is no pivot if it is farther from its meshes than this share of their box's diagonal. */
    private static final double STRAY = 0.25;

    private final Map<Part, Joint> joints = new EnumMap<>(Part.class);

    /**
     * Finds the joints.
     *
     * @param nodes a node's name for each part's name; a part that is left out is absent
     */
    Rig(Pose pose, Map<String, String> nodes) {
        Map<Joint, Part> taken = new HashMap<>();
        for (Part part : Part.ALL) {
            String node = nodes.get(part.toString());
            if (node == null) {
                continue;
            }
            Joint joint = pose.joint(node);
            Part rival = taken.put(joint, part);
            if (rival != null) {
                throw Failure.ofInput("--part gives the node '" + node + "' to both " + rival + " and " + part
                        + "; each part needs a node of its own");
            }
            if (joint.extent().isEmpty()) {
                throw Failure.ofInput("--part " + part + "=" + node + " would move nothing: no vertex follows "
                        + "that node. Choose a bone of a skin, or a node that has a mesh at or below it");
            }
            findPivot(part, joint);
            if (part.isWheel() && !(radius(joint) > 0)) {
                throw Failure.ofInput(
                        "--part " + part + "=" + node + " cannot roll: it has no radius about the X axis");
            }
            joints.put(part, joint);
        }
    }

    /** Many files leave every node at the model's origin, about which a wheel would swing through the ground. */
    private static void findPivot(Part part, Joint joint) {
        Box box = joint.extent();
        Vector3d origin = new Vector3d(joint.pivot());
        double gap =
                box.closestPoint(origin.x, origin.y, origin.z, new Vector3d()).distance(origin);
        if (part.isWheel() || gap > STRAY * box.size(new Vector3d()).length()) {
            joint.pivotAtCenter();
            if (part == Part.ARM_LEFT || part == Part.ARM_RIGHT) {
                joint.pivotAt(joint.pivot().x(), box.maxY(), joint.pivot().z());
            }
        }
    }

    /** From the axle to the farthest side of the wheel's box, since a polygon's corners need not touch them all. */
    private static double radius(Joint wheel) {
        Box box = wheel.extent();
        Vector3fc axle = wheel.pivot();
        return Math.max(
                Math.max(box.maxY() - axle.y(), axle.y() - box.minY()),
                Math.max(box.maxZ() - axle.z(), axle.z() - box.minZ()));
    }

    boolean has(Part part) {
        return joints.containsKey(part);
    }

    /** The radians by which a part rolls while the robot goes a distance and turns left by an angle; 0 unless a wheel. */
    double roll(Part part, double distance, double turn) {
        Joint wheel = joints.get(part);
        if (wheel == null || !part.isWheel()) {
            return 0;
        }
        // The robot's left is +X, and a left turn takes that side backwards.
        return (distance - turn * wheel.pivot().x()) / radius(wheel);
    }

    /** Sets a part's angle, if the model has that part. */
    void turn(Part part, double angle) {
        Joint joint = joints.get(part);
        if (joint != null) {
            joint.rotate(part == Part.HEAD ? angle : 0, part == Part.HEAD ? 0 : angle, 0);
        }
    }
}
