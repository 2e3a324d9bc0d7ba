package dev.kuiper.render.model;

import dev.kuiper.render.model.internal.geometry.Normals;
import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/** Measures how far a mesh's surface lies from a level of detail, at points spread evenly over its area. */
final class Deviation {
    private static final int SAMPLES = 192;

    /** A level with more indices is measured at every third sample. It has lost no large piece, and each sample is slow. */
    private static final int MOST_FOR_ALL_SAMPLES = 3 * 500;

    private final float[] xyz;
    private final List<Vector3d> samples = new ArrayList<>();

    Deviation(Mesh mesh) {
        xyz = mesh.positions();
        int[] indices = mesh.indices();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        double[] areaSoFar = new double[mesh.triangles()];
        double total = 0;
        for (int t = 0; t < areaSoFar.length; t++) {
            load(indices, 3 * t, a, b, c);
            total += b.sub(a).cross(c.sub(a)).length();
            areaSoFar[t] = total;
        }
        int t = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int before = t;
            while (t < areaSoFar.length - 1 && areaSoFar[t] < total * (sample + 0.5) / SAMPLES) {
                t++;
            }
            if (sample == 0 || t > before) {
                load(indices, 3 * t, a, b, c);
                // Corners show what was cut off, and centres what was hollowed out.
                samples.add(
                        sample % 2 == 0
                                ? new Vector3d(a)
                                : new Vector3d(a).add(b).add(c).div(3));
            }
        }
    }

    /** The greatest distance from a sample to the nearest of some triangles over the mesh's vertices. */
    float of(int[] indices) {
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        Vector3d nearest = new Vector3d();
        double worst = 0;
        for (int next = 0; next < samples.size(); next += indices.length > MOST_FOR_ALL_SAMPLES ? 3 : 1) {
            Vector3d sample = samples.get(next);
            double best = Double.POSITIVE_INFINITY;
            for (int i = 0; i < indices.length && best > worst; i += 3) {
                if (gap(indices, i, 0, sample.x) < best
                        && gap(indices, i, 1, sample.y) < best
                        && gap(indices, i, 2, sample.z) < best) {
                    load(indices, i, a, b, c);
                    Intersectiond.findClosestPointOnTriangle(a, b, c, sample, nearest);
                    best = Math.min(best, sample.distance(nearest.isFinite() ? nearest : a));
                }
            }
            worst = Math.max(worst, best);
        }
        return (float) worst;
    }

    /** How far a coordinate lies outside a triangle's range on one axis. */
    private double gap(int[] indices, int at, int axis, double coordinate) {
        float a = xyz[3 * indices[at] + axis];
        float b = xyz[3 * indices[at + 1] + axis];
        float c = xyz[3 * indices[at + 2] + axis];
        return Math.max(Math.min(a, Math.min(b, c)) - coordinate, coordinate - Math.max(a, Math.max(b, c)));
    }

    private void load(int[] indices, int at, Vector3d a, Vector3d b, Vector3d c) {
        Normals.load(xyz, indices[at], a);
        Normals.load(xyz, indices[at + 1], b);
        Normals.load(xyz, indices[at + 2], c);
    }
}
