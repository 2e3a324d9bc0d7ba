package dev.kuiper.samples;

import static dev.kuiper.samples.TreeListing.shown;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.Failure;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/**
 * What holds a pose, as {@code inspect} reports it.
 *
 * @param exact whether the box and the sphere are the smallest around the vertices, of which a level has too many to visit
 * @param origin where the model's coordinates start, in the file's
 */
record PoseBounds(Box box, Sphere sphere, Sphere merged, boolean exact, Vector3dc origin) {
    private static final int DIGITS = 5;

    static PoseBounds aroundVertices(Pose pose, Vector3dc origin) {
        Model model = pose.model();
        if (pose.version() == 0) {
            return new PoseBounds(model.box(), model.sphere(), pose.mergedSphere(), true, origin);
        }
        FloatBuffer all = FloatBuffer.allocate(model.parts().stream()
                .mapToInt(part -> part.mesh().positions().length)
                .sum());
        model.parts().forEach(part -> all.put(pose.positions(part)));
        if (IntStream.range(0, all.limit()).anyMatch(i -> !Float.isFinite(all.get(i)))) {
            throw Failure.ofInput(shown(model.name()) + ": the clip moves a vertex beyond what a float can hold");
        }
        return new PoseBounds(Box.around(all.array()), Sphere.around(all.array()), pose.mergedSphere(), true, origin);
    }

    static PoseBounds aroundParts(Pose pose, Vector3dc origin) {
        Map<Mesh, Box> boxes = new HashMap<>();
        Box box = pose.model().parts().stream()
                .map(part -> part.mesh().deformation() != null
                        ? Box.around(pose.positions(part))
                        : boxes.computeIfAbsent(part.mesh(), mesh -> Box.around(mesh.positions()))
                                .transform(pose.matrix(part.node())))
                .reduce(Box.EMPTY, Box::merge);
        float[] corners = {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
        return new PoseBounds(box, Sphere.around(corners), pose.mergedSphere(), false, origin);
    }

    /** A point of the model in the file's coordinates. */
    private List<BigDecimal> inFile(float x, float y, float z) {
        return List.of(sum(x, origin.x()), sum(y, origin.y()), sum(z, origin.z()));
    }

    /** Adds the decimals that the numbers print as, so that a float gains no false digits. */
    private static BigDecimal sum(float near, double far) {
        return new BigDecimal(Float.toString(near)).add(BigDecimal.valueOf(far));
    }

    /** A point as text. Far from the origin, it gets the digits that the distance would use up. */
    String point(float x, float y, float z) {
        int digits = DIGITS + (int) Math.ceil(Math.log10(1 + origin.length()));
        return inFile(x, y, z).stream()
                .map(value -> number(value.doubleValue(), digits))
                .collect(joining(", ", "(", ")"));
    }

    String describe(Sphere one) {
        return "radius " + number(one.radius()) + " at " + point(one.x(), one.y(), one.z());
    }

    void put(ArrayNode into, float x, float y, float z) {
        inFile(x, y, z).forEach(value -> into.add(value.doubleValue()));
    }

    void put(ObjectNode into, Sphere one) {
        put(into.putArray("center"), one.x(), one.y(), one.z());
        into.put("radius", one.radius());
    }

    static String number(double value) {
        return number(value, DIGITS);
    }

    private static String number(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
