package dev.kuiper.samples;

import static dev.kuiper.samples.PoseBounds.number;
import static dev.kuiper.samples.TreeListing.shown;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.input.ClipNames;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.model.Clip;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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
        description = "Print a model's nodes, triangles, bounds, clips and cameras.",
        footer = {
            "",
            "Examples:",
            "  kuiper inspect truck.glb --json",
            "  kuiper inspect fox.glb --animation Run --at 0.5"
        })
final class InspectCommand implements Runnable {
    private static final double LATEST = 1e6;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "MODEL", description = "A glTF, GLB, OBJ, FBX, .x, Collada, STL or PLY file.")
    private @Nullable Path file;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(names = "--animation", paramLabel = "NAME|INDEX", description = "The clip of --at (default the first).")
    private @Nullable String animation;

    @Option(names = "--at", paramLabel = "SECONDS", description = "Give the bounds at that moment in the clip.")
    private @Nullable String at;

    @Override
    public void run() {
        CommandLine command = requireNonNull(spec).commandLine();
        List<String> warnings = new ArrayList<>();
        double seconds = at == null ? 0 : seconds(at);
        ImportedFile read;
        boolean level = false;
        try {
            read = ImportReport.read(requireNonNull(file), Purpose.MODEL, warnings::add);
        } catch (Failure refusal) {
            if (!ImportReport.fitsLevel(refusal)) {
                throw refusal;
            }
            read = ImportReport.read(requireNonNull(file), Purpose.LEVEL, warnings::add);
            level = true;
            warnings.add(file + ": it loads only as a level. Its box and sphere are those around its parts' boxes.");
        }
        Model model = read.model();
        Pose pose = new Pose(model).play(clip(model, seconds, warnings), seconds);
        PoseBounds bounds =
                level ? PoseBounds.aroundParts(pose, read.origin()) : PoseBounds.aroundVertices(pose, read.origin());

        warnings.forEach(warning -> command.getErr().println("kuiper: warning: " + warning));
        PrintWriter out = command.getOut();
        if (json) {
            out.println(report(model, bounds, read.cameras(), warnings));
        } else {
            TreeListing.lines(model).forEach(out::println);
            printBounds(model, bounds, out);
            printClips(model.clips(), out);
            printCameras(read.cameras(), out);
        }
    }

    private static double seconds(String text) {
        try {
            return Values.number(text, 0, LATEST);
        } catch (IllegalArgumentException e) {
            throw Failure.ofInput("--at must be " + e.getMessage() + ", in seconds, not '" + text + "'")
                    .causedBy(e);
        }
    }

    /** The clip to measure the model in. Without {@code --at} there is none, but a wrong name is still refused. */
    private Clip clip(Model model, double seconds, List<String> warnings) {
        Optional<Clip> chosen = Optional.ofNullable(animation).map(name -> ClipNames.find(model, name));
        if (at == null) {
            return Clip.REST;
        }
        Clip clip = chosen.or(() -> model.clips().stream().findFirst())
                .orElseThrow(() -> Failure.ofInput(shown(model.name()) + " has no animations, so leave out --at"));
        if (clip != Clip.REST && (float) seconds > clip.seconds()) {
            warnings.add("the clip ends at " + number(clip.seconds()) + " s, so the bounds are those of its end.");
        }
        return clip;
    }

    private static void printClips(List<Clip> clips, PrintWriter out) {
        for (int i = 0; i < clips.size(); i++) {
            Clip clip = clips.get(i);
            out.printf(Locale.ROOT, "animation %-6d %s, %s s%n", i, shown(clip.name()), number(clip.seconds()));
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
                    Stream.of(eye.x(), eye.y(), eye.z()).map(PoseBounds::number).collect(joining(", ", "(", ")")));
        }
    }

    private static String report(Model model, PoseBounds bounds, List<SceneCamera> cameras, List<String> warnings) {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode report = mapper.createObjectNode().put("schema", 1).put("triangles", model.triangles());
        ArrayNode names = report.putArray("nodes");
        model.nodes().stream()
                .map(Model.Node::name)
                .filter(name -> !name.isEmpty())
                .forEach(names::add);
        Box box = bounds.box();
        ObjectNode corners = report.putObject("box");
        bounds.put(corners.putArray("min"), box.minX(), box.minY(), box.minZ());
        bounds.put(corners.putArray("max"), box.maxX(), box.maxY(), box.maxZ());
        bounds.put(report.putObject("sphere"), bounds.sphere());
        bounds.put(report.putObject("mergedSphere"), bounds.merged());
        ArrayNode clips = report.putArray("animations");
        model.clips()
                .forEach(clip -> clips.addObject().put("name", clip.name()).put("seconds", (float) clip.seconds()));
        cameras.stream().map(SceneCamera::name).forEach(report.putArray("cameras")::add);
        warnings.forEach(report.putArray("warnings")::add);
        try {
            // Escapes keep names whole in any locale.
            return mapper.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(report);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void printBounds(Model model, PoseBounds bounds, PrintWriter out) {
        Box box = bounds.box();
        Sphere merged = bounds.merged();
        out.printf(Locale.ROOT, "%ntriangles        %,d%n", model.triangles());
        out.printf(Locale.ROOT, "parts            %,d%n", model.parts().size());
        out.println("box              " + bounds.point(box.minX(), box.minY(), box.minZ()) + " to "
                + bounds.point(box.maxX(), box.maxY(), box.maxZ()));
        out.println((bounds.exact() ? "smallest sphere  " : "sphere           ") + bounds.describe(bounds.sphere()));
        out.printf(
                Locale.ROOT,
                "merged sphere    %s, %.1f%% larger%n",
                bounds.describe(merged),
                Math.max(0, 100 * (merged.radius() / bounds.sphere().radius() - 1)));
    }
}
