package dev.kuiper.spatial;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.bounds.Volume;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import dev.kuiper.spatial.collision.Contact;
import dev.kuiper.spatial.collision.Grid;
import dev.kuiper.spatial.collision.Sweep;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Carries out the operations of a file of geometry cases through the public API, and answers in the file's terms. */
final class GeometryCases {
    private static final Pattern PAIR =
            Pattern.compile("(box|sphere|frustum)\\.(contains|intersects|classify)(Box|Sphere|Frustum)(?:Exact)?");
    private static final Lens LENS = Lens.of(1, 100);

    private GeometryCases() {}

    static Object run(String op, JsonNode in) {
        Matcher pair = PAIR.matcher(op);
        if (pair.matches()) {
            Volume a = volume(pair.group(1), in.has("a") ? in.get("a") : in.get(pair.group(1)));
            String kind = pair.group(3).toLowerCase(Locale.ROOT);
            Volume b = volume(kind, in.has("b") ? in.get("b") : in.get(kind));
            return switch (pair.group(2)) {
                case "contains" -> a.contains(b);
                case "intersects" -> a.intersects(b);
                default -> classify(a, b);
            };
        }
        return switch (op) {
            case "box.containsPoint" -> holds(box(in.get("box")), vector(in.get("point")));
            case "sphere.containsPoint" -> holds(sphere(in.get("sphere")), vector(in.get("point")));
            case "frustum.containsPoint" -> holds(frustum(in.get("frustum")), vector(in.get("point")));
            case "frustum.classifyTransformedSphere" ->
                classify(frustum(in.get("frustum")), sphere(in.get("sphere")).transform(matrix(in.get("matrix"))));
            case "box.fromPoints" -> describe(Box.around(points(in.get("points"))));
            case "box.fromSphere" -> describe(Box.around(sphere(in.get("sphere"))));
            case "box.merge" -> describe(box(in.get("a")).merge(box(in.get("b"))));
            case "box.mergeAll" ->
                describe(in.get("boxes").valueStream().map(GeometryCases::box).reduce(Box.EMPTY, Box::merge));
            case "box.transform" -> describe(box(in.get("box")).transform(matrix(in.get("matrix"))));
            case "sphere.fromBox" -> describe(Sphere.around(box(in.get("box"))));
            case "sphere.fromPoints" -> describe(Sphere.around(points(in.get("points"))));
            case "sphere.fromPointsEnclosesAll" -> {
                Sphere sphere = Sphere.around(points(in.get("points")));
                yield in.get("points").valueStream().allMatch(point -> holds(sphere, vector(point)));
            }
            case "sphere.merge" -> describe(sphere(in.get("a")).merge(sphere(in.get("b"))));
            case "sphere.mergeEncloses" -> mergeEncloses(sphere(in.get("a")), sphere(in.get("b")));
            case "sphere.transform", "sphere.transformEncloses" ->
                describe(sphere(in.get("sphere")).transform(matrix(in.get("matrix"))));
            case "sphere.sweep" -> sweep(sphere(in.get("sphere")), vector(in.get("to")), sphere(in.get("obstacle")));
            case "grid.cellOf" -> {
                Grid grid = grid(in);
                yield in.get("point")
                        .valueStream()
                        .map(x -> grid.cellAlong(x.asDouble()))
                        .toList();
            }
            case "grid.hitsAny" -> {
                Sphere query = sphere(in.get("query"));
                yield grid(in).hitsAny(query.x(), query.y(), query.z(), query.radius());
            }
            case "camera.lookAt" -> lookAt(in);
            case "camera.follow" -> follow(in, number(in, "fractionPer60HzStep"));
            case "camera.followRate" -> follow(in, -Math.expm1(-number(in, "ratePerSecond") / 60));
            case "camera.firstUpdate" -> firstUpdate(in);
            case "camera.pitch" -> {
                FreeCamera camera = new FreeCamera(LENS, new Vector3d(), 0, number(in, "pitch"));
                camera.turn(0, number(in, "delta"));
                yield Map.of("upright", camera.placement().orientation().transform(new Vector3d(0, 1, 0)).y > 0);
            }
            default -> throw new AssertionError("Unknown operation " + op);
        };
    }

    private static String classify(Volume a, Volume b) {
        return switch (a.classify(b)) {
            case CONTAINS -> "Contains";
            case INTERSECTS -> "Intersects";
            case DISJOINT -> "Disjoint";
        };
    }

    /** Boxes and spheres are floats, so a point is rounded as they were. */
    private static boolean holds(Volume volume, Vector3d point) {
        return volume instanceof Frustum
                ? volume.contains(point.x, point.y, point.z)
                : volume.contains((float) point.x, (float) point.y, (float) point.z);
    }

    private static Object mergeEncloses(Sphere a, Sphere b) {
        Sphere merged = a.merge(b);
        return Map.of(
                "enclosesBoth",
                merged.contains(a) && merged.contains(b),
                "center",
                list(merged.center(new Vector3d())),
                "radius",
                (double) merged.radius());
    }

    private static Object sweep(Sphere sphere, Vector3d to, Sphere obstacle) {
        Vector3d start = sphere.center(new Vector3d());
        Optional<Contact> contact = new Sweep(start, sphere.radius(), to.sub(start)).against(obstacle);
        return contact.isPresent() ? Map.of("hit", true, "t", contact.get().time()) : Map.of("hit", false);
    }

    private static Grid grid(JsonNode in) {
        Spheres spheres = new Spheres(in.path("objects").size());
        for (int id = 0; id < spheres.count(); id++) {
            Sphere sphere = sphere(in.get("objects").get(id));
            spheres.set(id, sphere.x(), sphere.y(), sphere.z(), sphere.radius());
        }
        return Grid.wrapping(
                spheres, (float) number(in, "cellSize"), in.get("cells").asInt());
    }

    private static Object lookAt(JsonNode in) {
        Placement placement = aimed(in);
        Quaterniond toView = placement.orientation().conjugate(new Quaterniond());
        Vector3d target = toView.transform(vector(in.get("target")).sub(placement.position()));
        return Map.of("finite", toView.isFinite(), "targetInView", list(target));
    }

    private static double follow(JsonNode in, double springiness) {
        Placement followed = new Placement();
        followed.position().x = number(in, "start");
        ChaseCamera camera = new ChaseCamera(LENS, followed, new Vector3d(), new Vector3d()).springiness(springiness);
        followed.position().x = number(in, "goal");
        IntStream.range(0, in.get("steps").asInt()).forEach(step -> camera.update(number(in, "dt")));
        return camera.placement().position().x;
    }

    private static Object firstUpdate(JsonNode in) {
        Placement followed = new Placement();
        followed.position().set(vector(in.get("follow")));
        ChaseCamera camera = new ChaseCamera(LENS, followed, vector(in.get("offset")), new Vector3d());
        camera.springiness(number(in, "fractionPer60HzStep")).update(1 / 60.0);
        return list(camera.placement().position());
    }

    private static Object describe(Sphere sphere) {
        return sphere.isEmpty()
                ? "empty"
                : Map.of("center", list(sphere.center(new Vector3d())), "radius", (double) sphere.radius());
    }

    private static Object describe(Box box) {
        return box.isEmpty()
                ? "empty"
                : Map.of("min", list(box.corner(0, new Vector3d())), "max", list(box.corner(7, new Vector3d())));
    }

    private static List<Double> list(Vector3dc vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    private static Volume volume(String kind, JsonNode node) {
        return switch (kind) {
            case "box" -> box(node);
            case "sphere" -> sphere(node);
            default -> frustum(node);
        };
    }

    private static Sphere sphere(JsonNode node) {
        if (node.asText().equals("empty")) {
            return Sphere.EMPTY;
        }
        Vector3d center = vector(node.get("center"));
        return new Sphere((float) center.x, (float) center.y, (float) center.z, (float) number(node, "radius"));
    }

    private static Box box(JsonNode node) {
        if (node.asText().equals("empty")) {
            return Box.EMPTY;
        }
        Vector3d min = vector(node.get("min"));
        Vector3d max = vector(node.get("max"));
        return new Box((float) min.x, (float) min.y, (float) min.z, (float) max.x, (float) max.y, (float) max.z);
    }

    private static Frustum frustum(JsonNode node) {
        Placement eye = aimed(node);
        double near = number(node, "near");
        double far = number(node, "far");
        return node.get("type").asText().equals("perspective")
                ? Frustum.perspective(
                        eye.position(), eye.orientation(), number(node, "fovY"), number(node, "aspect"), near, far)
                : Frustum.orthographic(
                        eye.position(),
                        eye.orientation(),
                        number(node, "halfWidth"),
                        number(node, "halfHeight"),
                        near,
                        far);
    }

    private static Placement aimed(JsonNode node) {
        Placement placement = new Placement();
        placement.position().set(vector(node.get("eye")));
        return placement.lookAt(vector(node.get("target")), vector(node.get("up")));
    }

    private static Matrix4f matrix(JsonNode rows) {
        Matrix4f matrix = new Matrix4f();
        for (int i = 0; i < 16; i++) {
            matrix.setRowColumn(i / 4, i % 4, (float) number(rows.get(i / 4).get(i % 4)));
        }
        return matrix.determineProperties();
    }

    private static float[] points(JsonNode points) {
        float[] xyz = new float[3 * points.size()];
        for (int i = 0; i < xyz.length; i++) {
            xyz[i] = (float) number(points.get(i / 3).get(i % 3));
        }
        return xyz;
    }

    private static Vector3d vector(JsonNode node) {
        return new Vector3d(number(node.get(0)), number(node.get(1)), number(node.get(2)));
    }

    private static double number(JsonNode node, String field) {
        return number(node.get(field));
    }

    /** Infinities and NaN are written as strings. */
    private static double number(JsonNode node) {
        return Double.parseDouble(node.asText());
    }
}
