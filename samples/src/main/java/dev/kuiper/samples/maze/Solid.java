package dev.kuiper.samples.maze;

import dev.kuiper.spatial.bounds.Box;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One piece of the maze, with the post at which it stands and its box in the world. */
record Solid(Piece piece, int post, Box box) {

    /** The distance from a point to the box. It is worked out in doubles, so it is as good far from the origin. */
    double distance(Vector3dc point) {
        return box.closestPoint(point.x(), point.y(), point.z(), new Vector3d()).distance(point);
    }
}
