package dev.kuiper.render.model;

import dev.kuiper.render.model.internal.geometry.Normals;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Bends a mesh in an arbitrary way that moves every bone and morph target. What is flat or straight at rest need not stay so, and a
 * level of detail must keep the vertices that show it.
 */
final class TrialBend {
    /** How far each bone turns, in radians. Two neighbours then differ by about as much as a knee bends in a walk. */
    private static final float TURN = 0.6f;

    private TrialBend() {}

    /** The mesh with its vertices moved. */
    static Mesh of(Mesh mesh, Deformation bending) {
        float[] rest = mesh.positions();
        float[] moved = rest.clone();
        SplittableRandom random = new SplittableRandom(1);
        // A skin may take the modelled vertices to other units.
        float scale = bending.skin() == null
                ? 1
                : mesh.sphere().radius()
                        / Math.max(Sphere.around(bending.positions()).radius(), Float.MIN_NORMAL);
        for (Deformation.Morph morph : bending.morphs()) {
            float weight = scale * (random.nextBoolean() ? 1 : -1) * random.nextFloat(0.5f, 1);
            for (int i = 0; i < moved.length; i++) {
                moved[i] += weight * morph.positions()[i];
            }
        }
        if (bending.skin() != null) {
            turnBones(bending.skin(), rest, moved, random);
        }
        return new Mesh(moved, mesh.normals(), mesh.uvs(), mesh.colors(), mesh.indices());
    }

    /** Each bone turns about the middle of what it holds. */
    private static void turnBones(Deformation.Skin skin, float[] rest, float[] moved, SplittableRandom random) {
        Vector4d[] middles = new Vector4d[skin.bones().size()];
        Arrays.setAll(middles, bone -> new Vector4d(0, 0, 0, Double.MIN_NORMAL));
        Quaterniond[] turns = new Quaterniond[middles.length];
        Arrays.setAll(turns, bone -> new Quaterniond(
                        random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1), 2 / TURN)
                .normalize());
        Vector3d point = new Vector3d();
        for (int i = 0; i < skin.holders().length; i++) {
            Normals.load(rest, i / Deformation.BONES_A_VERTEX, point).mul(skin.weights()[i]);
            middles[skin.holders()[i]].add(point.x, point.y, point.z, skin.weights()[i]);
        }
        Vector3d shift = new Vector3d();
        for (int i = 0; i < skin.holders().length; i++) {
            int vertex = i / Deformation.BONES_A_VERTEX;
            Vector4d middle = middles[skin.holders()[i]];
            Normals.load(rest, vertex, point).sub(middle.x / middle.w, middle.y / middle.w, middle.z / middle.w);
            turns[skin.holders()[i]].transform(point, shift).sub(point).mul(skin.weights()[i]);
            for (int axis = 0; axis < 3; axis++) {
                moved[3 * vertex + axis] += (float) shift.get(axis);
            }
        }
    }
}
