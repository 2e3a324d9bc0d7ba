package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * The town's ground as {@code shaders/town/ground.frag} paints it: streets, and a raised pavement for each block.
 *
 * @param remoteness that of the last block that is built
 */
record Streets(int remoteness) implements Terrain {
    private static final float HALF_ROAD = 3.3f;

    /** The kerb's radius. */
    private static final float CORNER = 2;

    private static final int CORNER_SEGMENTS = 6;

    /** From the kerb to the grass of a block that has no houses. */
    private static final double PATH = 2.2;

    private static final TriangleTree ALONG_X = pavement(2, 1);
    private static final TriangleTree ALONG_Z = pavement(1, 2);

    @Override
    public double height() {
        return Paving.LEVEL;
    }

    @Override
    public String nameAt(double x, double z) {
        if (beyondOutskirts(x, z) > 3) {
            return "meadow";
        }
        Block block = Block.at(x, z);
        double pastX = Math.abs(x - block.middleX()) - straight(block.columns());
        double pastZ = Math.abs(z - block.middleZ()) - straight(block.rows());
        double inside =
                CORNER - StrictMath.hypot(Math.max(pastX, 0), Math.max(pastZ, 0)) - Math.min(Math.max(pastX, pastZ), 0);
        boolean grassy = block.isGarden() || block.remoteness() > remoteness;
        return inside < 0 ? "street" : grassy && inside > PATH ? "lawn" : "pavement";
    }

    @Override
    public void cover(Vector3dc point, double reach, BiConsumer<TriangleTree, Matrix4d> meshes) {
        Terrain.super.cover(point, reach, meshes);
        Set<Block> blocks = new LinkedHashSet<>();
        int cells = (int) Math.ceil(reach / Block.CELL);
        for (int row = -cells; row <= cells; row++) {
            for (int column = -cells; column <= cells; column++) {
                blocks.add(Block.at(point.x() + column * Block.CELL, point.z() + row * Block.CELL));
            }
        }
        for (Block block : blocks) {
            if (beyondOutskirts(block.middleX(), block.middleZ()) < Block.CELL) {
                meshes.accept(
                        block.liesAlongX() ? ALONG_X : ALONG_Z,
                        new Matrix4d().translation(block.middleX(), Paving.LEVEL, block.middleZ()));
            }
        }
    }

    /** How far a point lies past the circle at which the streets begin to fade into grass. */
    private double beyondOutskirts(double x, double z) {
        return StrictMath.hypot(x - Block.ORIGIN_X, z) - Block.CELL * (0.5 * Math.sqrt(remoteness) + 1.5);
    }

    /** From a block's middle to where its kerb begins to curve. */
    private static float straight(int cells) {
        return cells * Block.CELL / 2 - HALF_ROAD - CORNER;
    }

    private static TriangleTree pavement(int columns, int rows) {
        List<Vector3f> foot = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            for (int i = 0; i <= CORNER_SEGMENTS; i++) {
                double angle = Math.PI / 2 * (corner + (double) i / CORNER_SEGMENTS);
                foot.add(new Vector3f(
                        (corner < 2 ? 1 : -1) * straight(columns) + CORNER * (float) StrictMath.sin(angle),
                        0,
                        (corner % 3 == 0 ? 1 : -1) * straight(rows) + CORNER * (float) StrictMath.cos(angle)));
            }
        }
        List<Vector3f> top = foot.stream()
                .map(corner -> new Vector3f(corner.x, Paving.KERB, corner.z))
                .toList();
        Mesh slab = new MeshBuilder().loft(List.of(foot, top)).build();
        return TriangleTree.of(slab.positions(), slab.indices());
    }
}
