package dev.kuiper.benchmarks.compare.report;

import static java.util.stream.Collectors.joining;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.PicturePair;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** What a failed picture check leaves: the pictures, and a message that names the likely cause. */
public final class MismatchReport {
    /** Values go into a file's name, which may have 255 bytes. */
    private static final int LONGEST_NAME = 200;

    private static final String OVERLAP = "the likely cause is faces of the level that overlap in one plane, as"
            + " duplicated objects and decals do: the one drawn last shows, and the modes draw in different orders."
            + " Remove or lift those that the difference marks. If something is missing instead, that is a fault in"
            + " Kuiper or the driver";

    private MismatchReport() {}

    /** Writes each pair and its difference into a folder, and returns the message. {@code level}: they show a user's level. */
    public static String write(SampleEntry sample, List<PicturePair> mismatches, boolean level, Path folder) {
        List<String> stems = new ArrayList<>();
        List<String> found = new ArrayList<>();
        for (PicturePair pair : mismatches) {
            String stem = fileName(pair.configuration());
            stems.add(stem);
            int times = Collections.frequency(stems, stem);
            String name = times > 1 ? stem + "-" + times : stem;
            OutputFile.write(
                    folder.resolve(name + "-actual.png"), pair.picture().png());
            OutputFile.write(
                    folder.resolve(name + "-reference.png"),
                    pair.referencePicture().png());
            OutputFile.write(
                    folder.resolve(name + "-difference.png"), pair.difference().png());
            found.add(String.format(Locale.ROOT, "%,d with %s", pair.differingPixels(), name));
        }
        return "the times cannot be compared, because a picture differs from its reference's in over 0.01% of its pixels: "
                + String.join(", ", found) + ". The pictures are in " + folder
                + ". Unless the script freezes the frustum (F), "
                + mismatches.stream()
                        .flatMap(pair -> causes(sample, pair, level))
                        .distinct()
                        .collect(joining(", or "))
                + ".";
    }

    private static String fileName(Configuration configuration) {
        String start = configuration.culling() + "-lod-" + configuration.option(Setting.LOD.name()) + "-"
                + configuration.count();
        String name = Stream.concat(
                        Stream.of(start), configuration.extras().stream().map(configuration::choice))
                .collect(joining("-"))
                .replaceAll("[^\\w.-]+", "-");
        return name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    /** What is the sample's own, or the level's, is suspected before Kuiper is. */
    private static Stream<String> causes(SampleEntry sample, PicturePair pair, boolean level) {
        Configuration actual = pair.configuration();
        Configuration reference = pair.reference();
        Stream<String> techniques = Stream.of(actual, reference)
                .filter(each -> each.hasOwnTechnique() && !actual.culling().equals(reference.culling()))
                .map(each -> "the sample's technique '" + each.culling() + "' drops something that is visible");
        Stream<String> settings = sample.settings().stream()
                .filter(Setting::keepsPicture)
                .map(Setting::name)
                .filter(name -> !Objects.equals(
                        actual.varied().get(name), reference.varied().get(name)))
                .map(name -> "the sample's setting '" + name + "' changes the picture, which it is declared to keep");
        List<String> causes = Stream.concat(techniques, settings).toList();
        if (!causes.isEmpty()) {
            return causes.stream();
        }
        return Stream.of(level ? OVERLAP : "that is a fault in Kuiper or the driver");
    }
}
