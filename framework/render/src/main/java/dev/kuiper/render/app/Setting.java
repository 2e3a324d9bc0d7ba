package dev.kuiper.render.app;

import dev.kuiper.render.Failure;
import dev.kuiper.render.draw.Culling;
import java.util.List;
import java.util.function.Function;

/**
 * Something that a user can choose. Declared once, it is an option of the command line, a {@code SET} in input scripts
 * and a control in the overlay.
 *
 * @param <T> the type of its values
 */
public final class Setting<T> {
    /** How many objects. A sample asks {@link Stage#count()}, which knows the default. */
    public static final Setting<Integer> COUNT = new Setting<>(
                    "count",
                    "N",
                    "How many objects: 100000, 100_000, 100,000, 100k or 1M. The default is lighter on a software driver.",
                    0,
                    Values::count)
            .restarting();

    /** The seed of the world. */
    public static final Setting<Long> SEED =
            new Setting<>("seed", "N", "The world's seed (default 1).", 1L, Values::whole).restarting();

    /** How to decide what to draw. {@code on} means {@code cpu}. */
    public static final Setting<Culling> CULLING =
            choice("culling", "How to decide what to draw", Culling.CPU).alias("on", "cpu");

    /** Whether far objects are drawn with fewer triangles. */
    public static final Setting<Boolean> LOD = toggle("lod", "Levels of detail", true);

    /** Whether bounding volumes are drawn. */
    public static final Setting<Boolean> BOUNDS = toggle("bounds", "Draw the bounding volumes", false);

    static final List<Setting<?>> SHARED = List.of(COUNT, SEED, CULLING, LOD, BOUNDS);

    private final String name;
    private final String label;
    private final String help;
    private final T fallback;
    private final Function<String, T> parser;
    private final boolean restarts;

    private Setting(String name, String label, String help, T fallback, Function<String, T> parser) {
        this(name, label, help, fallback, parser, false);
    }

    private Setting(String name, String label, String help, T fallback, Function<String, T> parser, boolean restarts) {
        this.name = name;
        this.label = label;
        this.help = help;
        this.fallback = fallback;
        this.parser = parser;
        this.restarts = restarts;
    }

    /** One of an enum's constants, named in any letter case. {@code help} is a phrase with no full stop. */
    public static <E extends Enum<E>> Setting<E> choice(String name, String help, E fallback) {
        List<E> values = List.of(fallback.getDeclaringClass().getEnumConstants());
        List<String> names = values.stream().map(Values::text).toList();
        return new Setting<>(
                name,
                String.join("|", names),
                withDefault(help, fallback),
                fallback,
                text -> values.get(Values.oneOf(names, text)));
    }

    /** {@code on} or {@code off}. */
    public static Setting<Boolean> toggle(String name, String help, boolean fallback) {
        return new Setting<>(name, "on|off", withDefault(help, fallback), fallback, Values::onOff);
    }

    private static String withDefault(String help, Object fallback) {
        return help + " (default " + Values.text(fallback) + ").";
    }

    /** The same setting, but a change makes the sample afresh. Use it for what a sample reads in its constructor. */
    public Setting<T> restarting() {
        return new Setting<>(name, label, help, fallback, parser, true);
    }

    private Setting<T> alias(String alias, String meaning) {
        return new Setting<>(
                name,
                label,
                help,
                fallback,
                text -> parser.apply(text.equalsIgnoreCase(alias) ? meaning : text),
                restarts);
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

    String label() {
        return label;
    }

    String help() {
        return help;
    }

    T fallback() {
        return fallback;
    }

    boolean restarts() {
        return restarts;
    }
}
