package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.internal.assembly.Keys;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Makes a clip of translations, rotations and scales from curves that mean anything else, such as Euler angles about a
 * pivot. It samples at their keys, and between those wherever even motion would stray.
 */
public final class ClipBaker {
    /** A frame of film. Keys that are no further apart were baked already. */
    private static final double SHORTEST_SECONDS = 1 / 23.9;
    /** In radians, and as a share of a scale, of a weight and of the way between two keys. */
    private static final double TOLERANCE = 1e-3;
    /** Uneven, so that no whole number of turns between two keys looks like none. */
    private static final double[] PROBES = {0.5, 0.2137, 0.8291};

    private static final int MOST_HALVINGS = 10;
    private static final int MOST_KEYS = 10_000_000;

    private static final int ROTATION = 3;
    private static final int SCALE = 7;
    private static final int POSE = 10;

    private final ReadContext context;
    private final List<Keys> channels = new ArrayList<>();
    private double start;
    private double end = Double.POSITIVE_INFINITY;
    private int keys;

    private static final class Sample {
        final double time;
        final double[] value;

        Sample(double time, double[] value) {
            this.time = time;
            this.value = value;
        }
    }

    private ClipBaker(ReadContext context) {
        this.context = context;
    }

    /** Adds the clip that {@code reader} fills, or warns if that throws for a fault in it. An empty one is dropped. */
    public static void bake(ReadContext context, String name, Consumer<ClipBaker> reader) {
        ClipBaker baker = new ClipBaker(context);
        try {
            reader.accept(baker);
        } catch (BadModelException fault) {
            context.warn((name.isEmpty() ? "an unnamed animation" : "the animation '" + name + "'") + " is left out: "
                    + fault.evidence() + ".");
            return;
        }
        if (!baker.channels.isEmpty()) {
            context.assembler.clip(name, baker.channels);
        }
    }

    /** Cuts the clip from the curves' time line. An empty range means all of it. */
    public void range(double from, double to) {
        if (from < to && Double.isFinite(from)) {
            start = from;
            end = to;
        }
    }

    /** Adds keys that need no baking. */
    public void add(Keys ready) {
        channels.add(ready);
    }

    /**
     * Moves a node by a transform that depends on some curves.
     *
     * @param refined false if the transform is right only at their keys
     */
    public void move(int node, Collection<Curve> curves, boolean refined, DoubleFunction<Matrix4dc> transform) {
        List<Sample> samples = sample(curves, refined, time -> split(transform.apply(time)), ClipBaker::poseStrays);
        keys(node, seconds(samples), values(samples), (property, channel) -> add(channel));
    }

    /** Makes the three channels of some poses, each as {@link #split} gives it. */
    public static void keys(int node, double[] seconds, List<double[]> poses, BiConsumer<Clip.Property, Keys> into) {
        into.accept(Clip.Property.TRANSLATION, slice(node, Clip.Property.TRANSLATION, seconds, poses, 0, ROTATION));
        into.accept(Clip.Property.ROTATION, slice(node, Clip.Property.ROTATION, seconds, poses, ROTATION, SCALE));
        into.accept(Clip.Property.SCALE, slice(node, Clip.Property.SCALE, seconds, poses, SCALE, POSE));
    }

    /** Sets a node's morph weights, which depend on some curves. */
    public void morph(int node, Collection<Curve> curves, DoubleFunction<double[]> weights) {
        int count = weights.apply(0).length;
        Straying strays = (from, to, share, exact, way) ->
                IntStream.range(0, count).anyMatch(i -> error(from, to, share, exact, i) > TOLERANCE);
        List<Sample> samples = sample(curves, true, weights, strays);
        add(slice(node, Clip.Property.WEIGHTS, seconds(samples), values(samples), 0, count));
    }

    /** A transform's translation, quaternion and scale in turn. A mirror is a negative scale in x. */
    public double[] split(Matrix4dc transform) {
        Vector3d scale = transform.getScale(new Vector3d());
        scale.x *= transform.determinant3x3() < 0 ? -1 : 1;
        Matrix3d turn = new Matrix3d(transform).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
        if (Math.abs(turn.determinant()) < 1 - TOLERANCE) {
            context.warn("the shear of an animated node is left out of its clips.");
        }
        Quaterniond q =
                turn.isFinite() ? turn.getNormalizedRotation(new Quaterniond()).normalize() : new Quaterniond();
        return new double[] {
            transform.m30(), transform.m31(), transform.m32(), q.x, q.y, q.z, q.w, scale.x, scale.y, scale.z
        };
    }

    private interface Straying {
        /** {@code way} is how far the first three numbers move between the file's own keys. */
        boolean test(double[] from, double[] to, double share, double[] exact, double way);
    }

    private static double error(double[] from, double[] to, double share, double[] exact, int i) {
        return Math.abs(from[i] + share * (to[i] - from[i]) - exact[i]);
    }

    private static boolean poseStrays(double[] from, double[] to, double share, double[] exact, double way) {
        for (int axis = 0; axis < 3; axis++) {
            if (error(from, to, share, exact, axis) > TOLERANCE * way + 1e-9
                    || error(from, to, share, exact, SCALE + axis) > TOLERANCE * Math.abs(exact[SCALE + axis])) {
                return true;
            }
        }
        Quaterniond even = rotation(from).slerp(rotation(to), share).normalize();
        return Math.abs(even.dot(rotation(exact))) < StrictMath.cos(TOLERANCE / 2);
    }

    private static Quaterniond rotation(double[] pose) {
        return new Quaterniond(pose[ROTATION], pose[ROTATION + 1], pose[ROTATION + 2], pose[ROTATION + 3]);
    }

    private List<Sample> sample(
            Collection<Curve> curves, boolean refined, DoubleFunction<double[]> function, Straying strays) {
        double[] breaks = DoubleStream.concat(
                        curves.stream().flatMapToDouble(Curve::breaks),
                        DoubleStream.of(start, end).filter(Double::isFinite))
                .filter(time -> time >= start && time <= end)
                .sorted()
                .toArray();
        List<Sample> samples = new ArrayList<>(List.of(new Sample(start, function.apply(start))));
        for (double time : breaks) {
            Sample last = samples.get(samples.size() - 1);
            if (time > last.time) {
                Sample next = new Sample(time, function.apply(time));
                double way = IntStream.range(0, Math.min(3, next.value.length))
                        .mapToDouble(i -> Math.abs(next.value[i] - last.value[i]))
                        .sum();
                extend(samples, next, refined ? MOST_HALVINGS : 0, function, (from, to) -> Arrays.stream(PROBES)
                        .anyMatch(share -> strays.test(
                                from.value,
                                to.value,
                                share,
                                function.apply(from.time + share * (to.time - from.time)),
                                way)));
            }
        }
        return samples;
    }

    private void extend(
            List<Sample> samples,
            Sample to,
            int halvings,
            DoubleFunction<double[]> function,
            BiPredicate<Sample, Sample> strays) {
        Sample from = samples.get(samples.size() - 1);
        if (halvings > 0 && to.time - from.time > SHORTEST_SECONDS && strays.test(from, to)) {
            double middle = (from.time + to.time) / 2;
            extend(samples, new Sample(middle, function.apply(middle)), halvings - 1, function, strays);
            extend(samples, to, halvings - 1, function, strays);
        } else if (keys++ < MOST_KEYS) {
            samples.add(to);
        } else {
            throw new BadModelException(String.format(Locale.ROOT, "it has over %,d keys", MOST_KEYS));
        }
    }

    private double[] seconds(List<Sample> samples) {
        return samples.stream().mapToDouble(sample -> sample.time - start).toArray();
    }

    private static List<double[]> values(List<Sample> samples) {
        return samples.stream().map(sample -> sample.value).toList();
    }

    private static Keys slice(
            int node, Clip.Property property, double[] seconds, List<double[]> rows, int from, int to) {
        double[] values = new double[seconds.length * (to - from)];
        for (int key = 0; key < seconds.length; key++) {
            System.arraycopy(rows.get(key), from, values, key * (to - from), to - from);
        }
        return new Keys(node, property, Clip.Interpolation.LINEAR, seconds, values);
    }
}
