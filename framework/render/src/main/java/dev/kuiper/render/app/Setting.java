package dev.kuiper.render.app;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.draw.Culling;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something that a user can choose. Declared once, it is an option of the command line, a {@code SET} in input scripts
 * and a control in the overlay.
 *
 * @param <T> the type of its values
 */
public final class Setting<T> {
    /** How many objects. A sample asks {@link Stage#count()}, which knows the default; here it is -1. */
    public static final Setting<Integer> COUNT = new Setting<>(
                    "count",
                    Form.of("N"),
                    "How many objects: 100000, 100_000, 100,000, 100k or 1M. The default is lighter on a software driver.",
                    -1,
                    Values::count)
            .restarting();

    /** The seed of the world. */
    public static final Setting<Long> SEED =
            new Setting<>("seed", Form.of("N"), "The world's seed (default 1).", 1L, Values::whole).restarting();

    /** How to decide what to draw. {@code on} means {@code cpu}. */
    public static final Setting<Culling> CULLING =
            choice("culling", "How to decide what to draw", Culling.CPU).alias("on", "cpu");

    /** Whether far objects are drawn with fewer triangles. */
    public static final Setting<Boolean> LOD = toggle("lod", "Levels of detail", true);

    /** Whether bounding volumes are drawn. */
    public static final Setting<Boolean> BOUNDS = toggle("bounds", "Draw the bounding volumes", false);

    /** The user's model. A sample asks {@link Stage#userModel()}, which loads and turns it. */
    public static final Setting<Optional<Path>> MODEL =
            file("model", "Your own model, in place of what --count counts");

    /** The degrees by which {@link Stage#userModel()} turns the model, anticlockwise from above. */
    public static final Setting<Double> MODEL_YAW = number(
                    "model-yaw", "Degrees to turn that model by, anticlockwise from above", 0, -360, 360)
            .restarting();

    /** Which clip plays: its name, its index, or {@code none}. A sample asks {@link Stage#animate}, which finds it. */
    public static final Setting<Optional<String>> ANIMATION = new Setting<>(
            "animation",
            Form.of("NAME|INDEX"),
            "The clip that --model plays, or none (default the first).",
            Optional.empty(),
            text -> Optional.of(Values.word(text, "a clip's name, its index or none")));

    static final List<Setting<?>> SHARED = List.of(COUNT, SEED, CULLING, LOD, BOUNDS, MODEL, MODEL_YAW);

    private final String name;
    private final Form form;
    private final String help;
    private final T fallback;
    private final Function<String, T> parser;
    private final boolean restarts;
    private final boolean keepsPicture;

    /**
     * How a value is asked for.
     *
     * @param label what stands for it in the help
     * @param choices its values, if there are only a few
     * @param least the lower limit of a number
     * @param most its upper limit
     */
    public record Form(String label, List<String> choices, double least, double most) {
        static Form of(String label) {
            return new Form(label, List.of(), 0, 0);
        }

        static Form of(List<String> choices) {
            return new Form(String.join("|", choices), choices, 0, 0);
        }
    }

    private Setting(String name, Form form, String help, T fallback, Function<String, T> parser) {
        this(name, form, help, fallback, parser, false, false);
    }

    private Setting(
            String name,
            Form form,
            String help,
            T fallback,
            Function<String, T> parser,
            boolean restarts,
            boolean keepsPicture) {
        this.name = name;
        this.form = form;
        this.help = help;
        this.fallback = fallback;
        this.parser = parser;
        this.restarts = restarts;
        this.keepsPicture = keepsPicture;
    }

    /** One of an enum's constants, named in any letter case. {@code help} is a phrase with no full stop. */
    public static <E extends Enum<E>> Setting<E> choice(String name, String help, E fallback) {
        List<E> values = List.of(fallback.getDeclaringClass().getEnumConstants());
        List<String> names = values.stream().map(Values::text).toList();
        return new Setting<>(
                name,
                Form.of(names),
                withDefault(help, fallback),
                fallback,
                text -> values.get(Values.oneOf(names, text)));
    }

    /** {@code on} or {@code off}. */
    public static Setting<Boolean> toggle(String name, String help, boolean fallback) {
        return new Setting<>(name, Form.of(List.of("on", "off")), withDefault(help, fallback), fallback, Values::onOff);
    }

    /** A number within limits. */
    public static Setting<Double> number(String name, String help, double fallback, double least, double most) {
        return new Setting<>(
                name,
                new Form("N", List.of(), least, most),
                withDefault(help, fallback),
                fallback,
                text -> Values.number(text, least, most));
    }

    /** A file that exists, or none. A change makes the sample afresh. */
    public static Setting<Optional<Path>> file(String name, String help) {
        return new Setting<Optional<Path>>(
                        name, Form.of("FILE"), help + ".", Optional.empty(), text -> Optional.of(Values.file(text)))
                .restarting();
    }

    /** Any text, or none. {@code label} stands for it in the help. A change makes the sample afresh. */
    public static Setting<Optional<String>> text(String name, String label, String help) {
        return new Setting<Optional<String>>(name, Form.of(label), help + ".", Optional.empty(), Optional::of)
                .restarting();
    }

    /**
     * Any number of {@code NAME=VALUE} pairs, by lower-case name. Each use of the option adds to them. A change makes the sample
     * afresh.
     *
     * @param label such as {@code PART=NODE}
     * @param names the names that may be given
     */
    public static Setting<Map<String, String>> pairs(String name, String label, String help, List<String> names) {
        return new Setting<Map<String, String>>(
                        name, Form.of(label), help + ".", Map.of(), text -> Values.pair(text, label, names))
                .restarting();
    }

    private static String withDefault(String help, Object fallback) {
        return help + " (default " + Values.text(fallback) + ").";
    }

    /** The same setting, but a change makes the sample afresh. Use it for what a sample reads in its constructor. */
    public Setting<T> restarting() {
        return new Setting<>(name, form, help, fallback, parser, true, keepsPicture);
    }

    /**
     * The same setting, with a promise that its value never changes the picture, as that of an optimisation should not.
     * {@code compare --vary} then checks that the pictures of its values are the same.
     */
    public Setting<T> keepingPicture() {
        return new Setting<>(name, form, help, fallback, parser, restarts, true);
    }

    private Setting<T> alias(String alias, String meaning) {
        return new Setting<>(
                name,
                form,
                help,
                fallback,
                text -> parser.apply(text.equalsIgnoreCase(alias) ? meaning : text),
                restarts,
                keepsPicture);
    }

    /** Its name, without dashes. */
    public String name() {
        return name;
    }

    /** The value that some text stands for. Bad text is a {@link Failure} that says what was expected. */
    public T parse(String text) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw Failure.ofInput("--" + name + " must be " + e.getMessage() + ", not '" + text + "'")
                    .causedBy(e);
        }
    }

    /** How its value is asked for. */
    public Form form() {
        return form;
    }

    /** Its line in the help. */
    public String help() {
        return help;
    }

    /** Its value when neither the user nor the sample's entry gives one. */
    public T fallback() {
        return fallback;
    }

    /** Whether a change makes the sample afresh. */
    public boolean restarts() {
        return restarts;
    }

    /** Whether it was declared with {@link #keepingPicture()}. */
    public boolean keepsPicture() {
        return keepsPicture;
    }
}
