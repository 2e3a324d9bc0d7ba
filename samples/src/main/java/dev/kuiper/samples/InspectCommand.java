package dev.kuiper.samples;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
        description = "Print a model's nodes, triangles and bounds.",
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
        Model model = ModelLoader.load(requireNonNull(file), warnings::add);
        warnings.forEach(warning -> command.getErr().println("kuiper: warning: " + warning));
        if (json) {
            command.getOut().println(report(model, warnings));
        } else {
            printTree(model, command.getOut());
            printBounds(model, command.getOut());
        }
    }

    private static String report(Model model, List<String> warnings) {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode report = mapper.createObjectNode().put("schema", 1).put("triangles", model.triangles());
        ArrayNode names = report.putArray("nodes");
        model.nodes().stream()
                .map(Model.Node::name)
                .filter(name -> !name.isEmpty())
                .forEach(names::add);
        Box box = model.box();
        ObjectNode corners = report.putObject("box");
        corners.putArray("min").add(box.minX()).add(box.minY()).add(box.minZ());
        corners.putArray("max").add(box.maxX()).add(box.maxY()).add(box.maxZ());
        put(report.putObject("sphere"), model.sphere());
        put(report.putObject("mergedSphere"), new Pose(model).mergedSphere());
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
            String name = node.name().isEmpty() ? "(unnamed)" : node.name().replaceAll("\\p{Cc}", " ");
            String count = triangles[i] == 0
                    ? ""
                    : String.format(Locale.ROOT, "  (%,d triangle%s)", triangles[i], triangles[i] == 1 ? "" : "s");
            out.println("  ".repeat(depths[i]) + name + count);
        }
    }

    private static void printBounds(Model model, PrintWriter out) {
        Box box = model.box();
        Sphere merged = new Pose(model).mergedSphere();
        out.printf(Locale.ROOT, "%ntriangles        %,d%n", model.triangles());
        out.printf(Locale.ROOT, "parts            %,d%n", model.parts().size());
        out.println("box              " + point(box.minX(), box.minY(), box.minZ()) + " to "
                + point(box.maxX(), box.maxY(), box.maxZ()));
        out.println("smallest sphere  " + describe(model.sphere()));
        out.printf(
                Locale.ROOT,
                "merged sphere    %s, %.1f%% larger%n",
                describe(merged),
                Math.max(0, 100 * (merged.radius() / model.sphere().radius() - 1)));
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
