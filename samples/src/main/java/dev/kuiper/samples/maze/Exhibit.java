package dev.kuiper.samples.maze;

import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.OrientedBox;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.camera.Placement;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A model on a stand, with the three volumes that bound it however it is turned. */
final class Exhibit {
    /** The radius of every exhibit's sphere. */
    private static final float RADIUS = 2.3f;

    private static final float HEIGHT = 3.25f;

    /** How many moments of a clip its volumes are fitted to: fewer for a heavy model, which would hold up the window. */
    private static final int MOST_MOMENTS = 96;

    private static final int FEWEST_MOMENTS = 4;
    private static final long MOST_TRIANGLES_FITTED = 4_000_000;

    private static final Model STAND = Model.of(
            "stand",
            new MeshBuilder()
                    .lathe(16, 0.5f, 0.85f, 0.5f, 0.98f, 0.12f, 1.1f, 0.05f, 1.4f, 0.05f, HEIGHT, 0, HEIGHT)
                    .build(),
            Material.of(Color.of(0xE0A93E)));

    private static final Color SPHERE = Color.of(0xFFD21F);
    private static final Color ALIGNED_BOX = Color.of(0x19E6FF);
    private static final Color ORIENTED_BOX = Color.of(0xFF5CE0);

    private final Model model;
    private final Pose pose;
    private final Volumes atRest;
    private final double tilt;
    private final Matrix4fc foot;
    private final Placement turn = new Placement();
    private final Matrix4f drawn = new Matrix4f();

    private Clip clip = Clip.REST;
    private Volumes inClip;

    /** A sphere and a box in the model's own space. */
    private record Volumes(Sphere sphere, Box box) {}

    /** An exhibit's volumes in the world, and the matrix that took them there. */
    record Bounds(Matrix4fc matrix, Sphere sphere, Box alignedBox, Box ownBox) {
        /** Made only when it is asked for, since drawing it needs just the matrix. */
        OrientedBox orientedBox() {
            return OrientedBox.of(ownBox, matrix);
        }
    }

    /** Puts a model of any size and offset above a spot on the floor, rolled by {@code tilt} radians. */
    Exhibit(Model original, float x, float z, double tilt) {
        Vector3f middle = new Vector3f().set(original.box().center(new Vector3d()));
        float scale = RADIUS / new Pose(original).mergedSphere().radius();
        model = original.transformed(new Matrix4f().scaling(scale).translate(middle.negate()));
        // Each mesh's sphere, moved by its node, merged. Its centre need not be the point that the model turns about.
        pose = new Pose(model);
        atRest = new Volumes(pose.mergedSphere(), model.box());
        inClip = atRest;
        this.tilt = tilt;
        foot = new Matrix4f().translation(x, 0, z);
    }

    /** Plays a clip from now on, inside volumes that are fitted to the whole of it. */
    void play(Clip next) {
        clip = next;
        inClip = clip == Clip.REST ? atRest : around(clip);
    }

    private Volumes around(Clip whole) {
        long moments = Math.max(FEWEST_MOMENTS, Math.min(MOST_MOMENTS, MOST_TRIANGLES_FITTED / model.triangles()));
        Sphere sphere = Sphere.EMPTY;
        Box box = Box.EMPTY;
        for (int moment = 0; moment <= moments; moment++) {
            pose.play(whole, whole.seconds() * moment / moments);
            for (Model.Part part : model.parts()) {
                float[] vertices = pose.positions(part);
                sphere = sphere.merge(Sphere.around(vertices));
                box = box.merge(Box.around(vertices));
            }
        }
        return new Volumes(sphere, box);
    }

    /** The volumes that are drawn, when the model has turned about its stand by {@code yaw} radians. */
    Bounds bounds(double yaw) {
        return bounds(inClip, yaw);
    }

    /** The same for the model at rest. A state holds these, so that it does not depend on the clip. */
    Bounds restBounds(double yaw) {
        return bounds(atRest, yaw);
    }

    private Bounds bounds(Volumes own, double yaw) {
        Matrix4f matrix = matrix(yaw, new Matrix4f());
        return new Bounds(
                matrix,
                own.sphere().transform(matrix), // the centre is turned too
                own.box().transform(matrix), // around all eight turned corners, so it swells and shrinks
                own.box());
    }

    /** The model is turned first and moved second. The other order would swing it around the world's origin. */
    private Matrix4f matrix(double yaw, Matrix4f result) {
        return result.set(turn.turnTo(yaw, 0, tilt).orientation()).setTranslation(foot.m30(), HEIGHT, foot.m32());
    }

    void draw(Frame frame, double yaw) {
        frame.draw(STAND, foot);
        frame.draw(pose.loop(clip, frame.seconds()), matrix(yaw, drawn));
        if (frame.showsBounds()) {
            Bounds bounds = bounds(yaw);
            frame.lines().sphere(bounds.sphere(), SPHERE);
            frame.lines().box(bounds.alignedBox(), ALIGNED_BOX);
            frame.lines().box(bounds.ownBox(), bounds.matrix(), ORIENTED_BOX);
        }
    }

    /** The model as it is fitted to the stand. */
    Model model() {
        return model;
    }
}
