package dev.kuiper.spatial.collision;

/** Takes triangles of {@link PlacedMeshes}, one at a time. */
@FunctionalInterface
interface TriangleVisitor {
    /**
     * Takes one triangle.
     *
     * @param corners nine coordinates in the common space, counter-clockwise seen from outside. The array may be
     *     changed, and the next triangle overwrites it.
     */
    void visit(int mesh, int triangle, double[] corners);
}
