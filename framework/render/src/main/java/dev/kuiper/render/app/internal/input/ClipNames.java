package dev.kuiper.render.app.internal.input;

import static java.util.stream.Collectors.joining;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Between a model's clips and the values of {@code --animation}. Files leave clips unnamed, and repeat names. */
public final class ClipNames {
    /** The value that asks for the rest pose. */
    public static final String NONE = "none";

    private static final int MOST_LISTED = 50;

    private ClipNames() {}

    /** The clip that a value stands for. A wrong one is a {@link Failure} that lists the right ones. */
    public static Clip find(Model model, String value) {
        if (value.equalsIgnoreCase(NONE)) {
            return Clip.REST;
        }
        int index = indexOf(model.clips(), value);
        if (index < 0) {
            throw Failure.ofInput((model.name() + " has no clip '" + value + "'; " + listed(model.clips()))
                    .replaceAll("\\p{Cc}", " "));
        }
        return model.clips().get(index);
    }

    /** The plainest value that stands for the clip at an index. */
    public static String valueOf(Model model, int index) {
        return Stream.of(model.clips().get(index).name(), Integer.toString(index))
                .filter(value -> value.matches("\\P{Cc}+") && !value.equalsIgnoreCase(NONE))
                .filter(value -> indexOf(model.clips(), value) == index)
                .findFirst()
                .orElse("#" + index);
    }

    /** A name comes before an index, as for cameras, so {@code #} is there to reach an index that is also a name. */
    private static int indexOf(List<Clip> clips, String value) {
        return Stream.<IntPredicate>of(
                        index -> value.equals("#" + index),
                        index -> value.equals(clips.get(index).name()),
                        index -> value.equalsIgnoreCase(clips.get(index).name()),
                        index -> value.equals(Integer.toString(index)))
                .flatMapToInt(matches -> IntStream.range(0, clips.size()).filter(matches))
                .findFirst()
                .orElse(-1);
    }

    private static String listed(List<Clip> clips) {
        if (clips.isEmpty()) {
            return "it has no animations, so leave out --animation";
        }
        String first = IntStream.range(0, Math.min(MOST_LISTED, clips.size()))
                .mapToObj(index -> index + " '" + clips.get(index).name() + "'")
                .collect(joining(", "));
        String rest = clips.size() > MOST_LISTED ? " and more, which 'kuiper inspect' lists" : "";
        return "it has " + first + rest + ". '" + NONE + "' leaves it at rest";
    }
}
