package dev.kuiper.benchmarks.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.html.Page;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.app.internal.output.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes {@code check.json} and the page. They are kept up to date, so that they outlive even a machine that freezes. */
final class CheckFiles {
    private static final String RESOURCES = "/dev/kuiper/benchmarks/check/";

    /** Keeps the page small enough to attach when everything fails. */
    private static final int MOST_MISMATCHES = 16;

    private final Path json;
    private final Path page;

    /** Each picture is encoded once. */
    private final IdentityHashMap<Picture, String> urls = new IdentityHashMap<>();

    private List<Integer> written = List.of();

    /** Fails now if the folder cannot be written. */
    CheckFiles(Path folder) {
        json = folder.resolve("check.json");
        page = folder.resolve("check.html");
        OutputFile.requireWritable(List.of(json, page), List.of());
    }

    Path page() {
        return page;
    }

    /** Writes an unfinished report. Only a new scene or a new failure is worth the time that the page takes. */
    void update(CheckReport report) {
        List<Integer> now =
                List.of(report.scenesDone(), report.with(Check.Result.FAILED).size());
        if (!now.equals(written)) {
            written = now;
            write(report);
        }
    }

    void write(CheckReport report) {
        OutputFile.write(json, report.toJson().toPrettyString() + "\n");
        OutputFile.write(page, Page.of(RESOURCES + "check.js", pageData(report)));
    }

    private ObjectNode pageData(CheckReport report) {
        ObjectNode data = report.toJson()
                .put("verdict", report.verdict())
                .put("tally", report.tally())
                .put("style", style());
        ArrayNode scenes = data.putArray("scenes");
        for (CheckScene scene : report.scenes()) {
            ArrayNode modes = scenes.addObject()
                    .put("name", scene.name())
                    .put("description", scene.description())
                    .putArray("modes");
            scene.modes().forEach(modes::add);
        }
        ObjectNode pictures = data.putObject("pictures");
        int mismatches = 0;
        for (Check check : report.checks()) {
            Check.Illustration shown = check.illustration();
            if (shown == null) {
                continue;
            }
            if (shown.expected() != null && shown.difference() != null && mismatches++ < MOST_MISMATCHES) {
                pictures.putObject(check.name())
                        .put("expected", url(shown.expected()))
                        .put("actual", url(shown.actual()))
                        .put("difference", url(shown.difference()));
            } else if (check.name().endsWith("/" + SceneChecks.PICTURE)) {
                pictures.putObject(check.name()).put("actual", url(shown.actual()));
            }
        }
        return data;
    }

    private String url(Picture picture) {
        return urls.computeIfAbsent(
                picture, each -> "data:image/png;base64," + Base64.getEncoder().encodeToString(each.png()));
    }

    private static String style() {
        try (InputStream in = requireNonNull(CheckFiles.class.getResourceAsStream(RESOURCES + "check.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
