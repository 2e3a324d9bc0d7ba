package dev.kuiper.spatial.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4d;

class OcclusionPropertyTest {
    private SplittableRandom random = new SplittableRandom(0);

    @Property(seed = "1", tries = 300)
    void hidesOnlyWhatExactClippingHides(@ForAll long seed) {
        Statistics.collect(check(seed) > 0);
        Statistics.coverage(hidesAny -> hidesAny.check(true).percentage(share -> share > 30));
    }

    /** Checks both buffers on a random scene, and returns how many boxes in view they hid. */
    int check(long seed) {
        random = new SplittableRandom(seed);
        int columns = random.nextInt(1, 36);
        int rows = random.nextInt(1, 28);
        OcclusionBuffer plain = OcclusionBuffer.scalar(columns, rows);
        OcclusionBuffer simd = OcclusionBuffer.simd(columns, rows);
        OcclusionOracle oracle = new OcclusionOracle();
        float unit = (float) Math.pow(10, random.nextInt(-4, 6));
        boolean perspective = random.nextInt(4) > 0;
        Matrix4f projection = new Matrix4f().scaling(1, random.nextBoolean() ? 1 : -1, 1);
        float near = unit * (random.nextBoolean() ? 0.01f : 1);
        float far = unit * (random.nextBoolean() ? 5 : 1000);
        if (perspective) {
            projection.perspective(random.nextFloat(0.3f, 2), 1.5f, far, near, true);
        } else {
            projection.ortho(-2 * unit, 2 * unit, -unit, unit, far, near, true);
        }
        for (int draws = random.nextInt(1, 4); draws > 0; draws--) {
            OccluderMesh mesh = mesh();
            boolean twoSided = random.nextInt(3) == 0;
            Matrix4f model = pose(unit, 3, random.nextInt(8) == 0 ? 1000 : 2);
            Matrix4f toClip = projection.mul(model, new Matrix4f());
            Vector4d eye = new Matrix4d(model)
                    .invert()
                    .transform(perspective ? new Vector4d(0, 0, 0, 1) : new Vector4d(0, 0, 1, 0));
            oracle.draw(mesh.positions(), mesh.indices(), twoSided, toClip, eye);
            plain.draw(mesh.occluder(twoSided), toClip);
            simd.draw(mesh.occluder(twoSided), toClip);
        }

        checkCells(plain, oracle, seed);
        checkCells(simd, oracle, seed);
        float[] plainDepths = depths(plain);
        float[] simdDepths = depths(simd);
        int hidden = 0;
        for (int box = 0; box < 30; box++) {
            Matrix4f toClip = projection.mul(pose(unit, 6, 0.3f), new Matrix4f());
            if (!plain.mayBeVisible(-1, -1, -1, 1, 1, 1, toClip)) {
                checkHidden(toClip, plainDepths, columns, rows);
            }
            if (!simd.mayBeVisible(-1, -1, -1, 1, 1, 1, toClip) && checkHidden(toClip, simdDepths, columns, rows)) {
                hidden++;
            }
        }
        return hidden;
    }

    /** Convex pieces that are clear of the near plane take a path of their own, in floats. */
    @Property(seed = "2", tries = 300)
    void convexPiecesCoverWhatThePlainBufferCoversAndNoMoreThanIsThere(@ForAll long seed) {
        random = new SplittableRandom(seed);
        int columns = random.nextInt(8, 50);
        int rows = random.nextInt(8, 30);
        float unit = (float) Math.pow(10, random.nextInt(-4, 6));
        // A mesh that is far from its own origin rounds more.
        Vector3f offset = point().mul((float) Math.pow(10, random.nextInt(-1, 4)));
        OccluderMesh mesh = convexMesh().transform(new Matrix4f().translation(offset));
        Matrix4f model = new Matrix4f()
                .translation(0, 0, -4 * unit)
                .mul(pose(unit, 3, 2))
                .translate(offset.negate());
        Matrix4f toClip = new Matrix4f()
                .perspective(random.nextFloat(0.1f, 1.5f), 1.5f, 1000 * unit, 0.1f * unit, true)
                .mul(model);
        boolean twoSided = random.nextInt(3) == 0;
        OcclusionOracle oracle = new OcclusionOracle();
        Vector4d eye = new Matrix4d(model).invert().transform(new Vector4d(0, 0, 0, 1));
        oracle.draw(mesh.positions(), mesh.indices(), twoSided, toClip, eye);
        OcclusionBuffer plain = OcclusionBuffer.scalar(columns, rows);
        OcclusionBuffer simd = OcclusionBuffer.simd(columns, rows);
        plain.draw(mesh.occluder(twoSided), toClip);
        simd.draw(mesh.occluder(twoSided), toClip);

        int covered = checkCells(simd, oracle, seed);
        assertThat(covered).isGreaterThanOrEqualTo(checkCells(plain, oracle, seed) * 3 / 4 - 2);
        Statistics.collect(covered > 0);
        Statistics.coverage(coversAny -> coversAny.check(true).percentage(share -> share > 50));
    }

    /** Checks that each cell that has a depth is covered at that depth, and returns how many have one. */
    private static int checkCells(OcclusionBuffer buffer, OcclusionOracle oracle, long seed) {
        float[] depths = depths(buffer);
        int columns = buffer.columns();
        // A little less than the promised margin.
        double halfX = 1.12 / columns;
        double halfY = 1.12 / buffer.rows();
        int covered = 0;
        for (int cell = 0; cell < depths.length; cell++) {
            int row = cell / columns;
            double x = 2 * (cell % columns + 0.5) / columns - 1;
            double y = 2 * (row + 0.5) / buffer.rows() - 1;
            if (depths[cell] != 0) {
                covered++;
                assertThat(oracle.covers(x - halfX, y - halfY, x + halfX, y + halfY, depths[cell]))
                        .as("cell %s of seed %s is covered", cell, seed)
                        .isTrue();
            }
        }
        return covered;
    }

    /** Checks that a box's corners and other points are behind their cells, and returns whether any is in view. */
    private boolean checkHidden(Matrix4f toClip, float[] depths, int columns, int rows) {
        boolean inView = false;
        for (int i = 0; i < 40; i++) {
            Vector3f point = i < 8 ? new Vector3f(2 * (i & 1) - 1, (i & 2) - 1, (i & 4) / 2f - 1) : point();
            Vector4d p = new Vector4d(point.x, point.y, point.z, 1).mul(toClip);
            if (Math.abs(p.x) < p.w && Math.abs(p.y) < p.w && p.z >= 0 && p.z <= p.w) {
                int row = (int) ((p.y / p.w + 1) / 2 * rows);
                int cell = row * columns + (int) ((p.x / p.w + 1) / 2 * columns);
                assertThat(p.z / p.w).isLessThan(depths[cell] * 1.0005);
                inView = true;
            }
        }
        return inView;
    }

    /** Often mirrored or sheared, and sometimes square to the view, where edges run along rows and columns. */
    private Matrix4f pose(float unit, float distance, float size) {
        Matrix4f pose = new Matrix4f().scaling(unit).translate(point().add(0, 0, -random.nextFloat(distance)));
        if (random.nextInt(4) > 0) {
            pose.rotateXYZ(point().mul(3)).mul(new Matrix4f().m10(random.nextInt(2) * random.nextFloat()));
        }
        return pose.scale(
                random.nextBoolean() ? size : -size,
                size * random.nextFloat(0.2f, 1),
                size * random.nextFloat(0.2f, 1));
    }

    private OccluderMesh mesh() {
        OccluderMesh mesh = new OccluderMesh();
        Vector3f[] points = new Vector3f[25];
        Arrays.setAll(points, i -> point());
        switch (random.nextInt(6)) {
            case 0 -> mesh.cube(1, p -> p);
            case 1 -> mesh.cube(2, p -> p.mul(1 + 0.6f * points[Math.round(p.dot(1, 3, 9) + 13) % 25].x));
            case 2 -> mesh.grid(4, (u, v) -> new Vector3f(u / 2f - 1, v / 2f - 1, 0).fma(0.4f, points[5 * u + v]));
            case 3 -> mesh.grid(4, (u, v) -> new Vector3f(u / 2f - 1, v / 2f - 1, 0));
            case 4 -> {
                // A slit in a wall that is joined around it, with T-junctions.
                float gap = (float) Math.pow(10, -random.nextInt(1, 7));
                mesh.wall(-1, -1, 0, 0.5f, 0)
                        .wall(gap, -1, 1, 0.5f, 0)
                        .wall(-1, 0.5f, 0, 1, 0)
                        .wall(0, 0.5f, 1, 1, 0);
                mesh.triangle(new Vector3f(gap, 0.5f, 0), new Vector3f(1, 0.5f, 0), new Vector3f(0, 0.5f, 0));
            }
            default -> {
                // Few vertices make it non-manifold, folded and degenerate.
                for (int i = 0; i < 14; i++) {
                    mesh.triangle(points[random.nextInt(6)], points[random.nextInt(6)], points[random.nextInt(6)]);
                }
            }
        }
        for (int holes = random.nextInt(-2, 4); holes > 0; holes--) {
            int first = 3 * random.nextInt(mesh.corners.size() / 3);
            mesh.corners.subList(first, first + 3).clear();
        }
        return random.nextBoolean() ? mesh : mesh.transform(new Matrix4f().rotationXYZ(points[0].x, points[0].y, 1));
    }

    /** A wall, a box or a prism, which may lack a side. */
    private OccluderMesh convexMesh() {
        return switch (random.nextInt(4)) {
            case 0 -> new OccluderMesh().grid(2, (u, v) -> new Vector3f(u - 1, v - 1, 0));
            case 1 -> new OccluderMesh().cube(1, p -> p);
            default -> new OccluderMesh().prism(random.nextInt(3, 7), random.nextBoolean());
        };
    }

    private Vector3f point() {
        return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
    }

    static float[] depths(OcclusionBuffer buffer) {
        float[] depths = new float[buffer.columns() * buffer.rows()];
        buffer.copyDepths(depths);
        return depths;
    }
}
