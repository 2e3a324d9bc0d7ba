package dev.kuiper.samples;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.Failure;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.internal.isolation.ImportReport;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.Purpose;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code kuiper inspect}. */
@Command(
        name = "inspect",
        description = "Print a model's nodes, triangles, bounds and cameras.",
        footer = {"", "Example:", "  kuiper inspect truck.glb --json"})
final class InspectCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "MODEL", description = "A glTF, GLB, OBJ, FBX, .x, Collada, STL or PLY file.")
    private @Nullable Path file;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public void run() {
        CommandLine command = requireNonNull(spec).commandLine();
        List<String> warnings = new ArrayList<>();
        ImportedFile read;
        Bounds bounds;
        try {
            read = ImportReport.read(requireNonNull(file), Purpose.MODEL, warnings::add);
            bounds = new Bounds(read.model().box(), read.model().sphere(), true);
        } catch (Failure refusal) {
            if (!ImportReport.fitsLevel(refusal)) {
                throw refusal;
            }
            read = ImportReport.read(requireNonNull(file), Purpose.LEVEL, warnings::add);
            bounds = Bounds.aroundParts(read.model());
            warnings.add(file + ": it loads only as a level. Its box and sphere are those around its parts' boxes.");
        }
        warnings.forEach(warning -> command.getErr().println("kuiper: warning: " + warning));
        if (json) {
            command.getOut().println(report(read.model(), bounds, read.cameras(), warnings));
        } else {
            printTree(read.model(), command.getOut());
            printBounds(read.model(), bounds, command.getOut());
            printCameras(read.cameras(), command.getOut());
        }
    }

    /** {@code exact} says that they are the smallest around the vertices, of which a level has too many to visit. */
    private record Bounds(Box box, Sphere sphere, boolean exact) {
        static Bounds aroundParts(Model model) {
            Map<Mesh, Box> boxes = new HashMap<>();
            Box box = model.parts().stream()
                    .map(part -> boxes.computeIfAbsent(part.mesh(), mesh -> Box.around(mesh.positions()))
                            .transform(model.restMatrix(part.node())))
                    .reduce(Box.EMPTY, Box::merge);
            return new Bounds(
                    box,
                    Sphere.around(new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()}),
                    false);
        }
    }

    private static void printCameras(List<SceneCamera> cameras, PrintWriter out) {
        for (int i = 0; i < cameras.size(); i++) {
            SceneCamera camera = cameras.get(i);
            Vector3dc eye = camera.path().get(0).position();
            out.printf(
                    Locale.ROOT,
                    "camera %-9d %s, %.0f degrees high, at %s%n",
                    i,
                    shown(camera.name()),
                    Math.toDegrees(camera.fovY()),
                    point((float) eye.x(), (float) eye.y(), (float) eye.z()));
        }
    }

    private static String shown(String name) {
        return name.isEmpty() ? "(unnamed)" : name.replaceAll("\\p{Cc}", " ");
    }

    private static String report(Model model, Bounds bounds, List<SceneCamera> cameras, List<String> warnings) {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode report = mapper.createObjectNode().put("schema", 1).put("triangles", model.triangles());
        ArrayNode names = report.putArray("nodes");
        model.nodes().stream()
                .map(Model.Node::name)
                .filter(name -> !name.isEmpty())
                .forEach(names::add);
        Box box = bounds.box();
        ObjectNode corners = report.putObject("box");
        corners.putArray("min").add(box.minX()).add(box.minY()).add(box.minZ());
        corners.putArray("max").add(box.maxX()).add(box.maxY()).add(box.maxZ());
        put(report.putObject("sphere"), bounds.sphere());
        put(report.putObject("mergedSphere"), new Pose(model).mergedSphere());
        cameras.stream().map(SceneCamera::name).forEach(report.putArray("cameras")::add);
        warnings.forEach(report.putArray("warnings")::add);
        try {
            // Escapes keep names whole in any locale.
            return mapper.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(report);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void put(ObjectNode into, Sphere sphere) {
        into.putArray("center").add(sphere.x()).add(sphere.y()).add(sphere.z());
        into.put("radius", sphere.radius());
    }

    /** The loader lists nodes depth first, which is the order of a printed tree. */
    private static void printTree(Model model, PrintWriter out) {
        long[] triangles = new long[model.nodes().size()];
        model.parts().forEach(part -> triangles[part.node()] += part.mesh().triangles());
        int[] depths = new int[triangles.length];
        for (int i = 0; i < depths.length; i++) {
            Model.Node node = model.nodes().get(i);
            depths[i] = node.parent() < 0 ? 0 : depths[node.parent()] + 1;
            String name = shown(node.name());
            String count = triangles[i] == 0
                    ? ""
                    : String.format(Locale.ROOT, "  (%,d triangle%s)", triangles[i], triangles[i] == 1 ? "" : "s");
            out.println("  ".repeat(depths[i]) + name + count);
        }
    }

    private static void printBounds(Model model, Bounds bounds, PrintWriter out) {
        Box box = bounds.box();
        Sphere merged = new Pose(model).mergedSphere();
        out.printf(Locale.ROOT, "%ntriangles        %,d%n", model.triangles());
        out.printf(Locale.ROOT, "parts            %,d%n", model.parts().size());
        out.println("box              " + point(box.minX(), box.minY(), box.minZ()) + " to "
                + point(box.maxX(), box.maxY(), box.maxZ()));
        out.println((bounds.exact() ? "smallest sphere  " : "sphere           ") + describe(bounds.sphere()));
        out.printf(
                Locale.ROOT,
                "merged sphere    %s, %.1f%% larger%n",
                describe(merged),
                Math.max(0, 100 * (merged.radius() / bounds.sphere().radius() - 1)));
    }

    private static String describe(Sphere sphere) {
        return "radius " + number(sphere.radius()) + " at " + point(sphere.x(), sphere.y(), sphere.z());
    }

    private static String point(float x, float y, float z) {
        return "(" + number(x) + ", " + number(y) + ", " + number(z) + ")";
    }

    private static String number(float value) {
        return new BigDecimal(value, new MathContext(5)).stripTrailingZeros().toPlainString();
    }
}
