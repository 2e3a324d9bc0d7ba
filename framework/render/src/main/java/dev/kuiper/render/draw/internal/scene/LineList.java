package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.Lines;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.model.Color;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** The vertices of a frame's debug lines. */
public final class LineList implements Lines {
    public static final int VERTEX_BYTES = 24;

    private static final Matrix4fc IDENTITY = new Matrix4f();

    private final Matrix4d fromUnit = new Matrix4d();
    private final Vector3d placed = new Vector3d();

    /** x, y, z, red, green and blue for each end. */
    private double[] vertices = new double[1024];

    private int used;

    @Override
    public void line(Vector3dc from, Vector3dc to, Color color) {
        add(from.x(), from.y(), from.z(), color);
        add(to.x(), to.y(), to.z(), color);
    }

    @Override
    public void sphere(Sphere sphere, Color color) {
        if (!sphere.isEmpty()) {
            shape(
                    Wireframe.SPHERE.points(),
                    fromUnit.translation(sphere.x(), sphere.y(), sphere.z()).scale(sphere.radius()),
                    color);
        }
    }

    @Override
    public void sphere(Vector3dc center, Quaterniondc orientation, double radius, Color color) {
        shape(
                Wireframe.SPHERE.points(),
                fromUnit.translation(center).rotate(orientation).scale(radius),
                color);
    }

    @Override
    public void box(Box box, Color color) {
        box(box, IDENTITY, color);
    }

    @Override
    public void box(Box box, Matrix4fc transform, Color color) {
        if (!box.isEmpty()) {
            fromUnit.set(transform)
                    .translate(box.minX(), box.minY(), box.minZ())
                    .scale(
                            (box.maxX() - box.minX()) / 2.0,
                            (box.maxY() - box.minY()) / 2.0,
                            (box.maxZ() - box.minZ()) / 2.0)
                    .translate(1, 1, 1);
            shape(Wireframe.BOX.points(), fromUnit, color);
        }
    }

    /** The edges of what a camera sees, as far as a distance. */
    public void frustum(Viewpoint camera, double farthest, Color color) {
        double slope = StrictMath.tan(camera.lens().fovY() / 2);
        Vector3d point = new Vector3d();
        for (Vector3fc corner : Wireframe.BOX.points()) {
            double depth = corner.z() > 0
                    ? camera.lens().near()
                    : Math.min(camera.lens().far(), farthest);
            point.set(corner.x() * slope * camera.aspect(), corner.y() * slope, -1)
                    .mul(depth);
            point.rotate(camera.orientation()).add(camera.position());
            add(point.x, point.y, point.z, color);
        }
    }

    private void shape(List<Vector3fc> points, Matrix4dc transform, Color color) {
        for (int i = 0; i < points.size(); i++) {
            transform.transformPosition(placed.set(points.get(i)));
            add(placed.x, placed.y, placed.z, color);
        }
    }

    private void add(double x, double y, double z, Color color) {
        if (used + 6 > vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        vertices[used++] = x;
        vertices[used++] = y;
        vertices[used++] = z;
        vertices[used++] = color.red();
        vertices[used++] = color.green();
        vertices[used++] = color.blue();
    }

    public int vertexCount() {
        return used / 6;
    }

    public void write(ByteBuffer out, Vector3dc anchor) {
        for (int i = 0; i < used; i++) {
            out.putFloat((float) (i % 6 < 3 ? vertices[i] - anchor.get(i % 6) : vertices[i]));
        }
    }

    public void clear() {
        used = 0;
    }
}
