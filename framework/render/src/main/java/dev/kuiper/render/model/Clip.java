package dev.kuiper.render.model;

import java.util.List;
import java.util.stream.IntStream;

/** An animation of a model's nodes, which {@link Pose#play} samples. It keeps its channels' arrays, so nobody may change them. */
public final class Clip {
    /** The clip without channels, which leaves a model at rest. */
    public static final Clip REST = new Clip("", List.of());

    private final String name;
    private final List<Channel> channels;
    private final double seconds;

    /** What a channel sets. */
    public enum Property {
        /** x, y and z, in the parent's space. */
        TRANSLATION,
        /** A quaternion: x, y, z and w. */
        ROTATION,
        /** x, y and z. */
        SCALE,
        /** One for each {@link Deformation.Morph} of the node's meshes. */
        WEIGHTS
    }

    /** How a channel goes from one key to the next, as glTF defines it. */
    public enum Interpolation {
        /** It jumps at each key. */
        STEP,
        /** Evenly, and along the shorter arc for a rotation. */
        LINEAR,
        /** A Hermite spline. Each key has three values: the tangent before it, its own, and the tangent after it. */
        CUBIC
    }

    /** The keys of one property of one node. It holds its first and last values outside their times. */
    public static final class Channel {
        private final int node;
        private final Property property;
        private final Interpolation interpolation;
        private final float[] times;
        private final float[] values;
        private final int width;

        /**
         * A channel of at least one key.
         *
         * @param times in seconds, and never falling
         * @param values those of each key in turn
         */
        public Channel(int node, Property property, Interpolation interpolation, float[] times, float[] values) {
            int perKey = interpolation == Interpolation.CUBIC ? 3 : 1;
            width = switch (property) {
                case TRANSLATION, SCALE -> 3;
                case ROTATION -> 4;
                case WEIGHTS -> Math.max(1, values.length / Math.max(1, perKey * times.length));
            };
            if (times.length == 0 || values.length != (long) times.length * perKey * width) {
                throw new IllegalArgumentException(times.length + " keys do not fit " + values.length + " values");
            }
            if (!Deformation.isFinite(times) || !Deformation.isFinite(values)) {
                throw new IllegalArgumentException("a key is not finite");
            }
            if (IntStream.range(1, times.length).anyMatch(key -> times[key] < times[key - 1])) {
                throw new IllegalArgumentException("the keys are out of order");
            }
            this.node = node;
            this.property = property;
            this.interpolation = interpolation;
            this.times = times;
            this.values = values;
        }

        /** The node's index in the model. */
        public int node() {
            return node;
        }

        /** What it sets. */
        public Property property() {
            return property;
        }

        /** How it goes between keys. */
        public Interpolation interpolation() {
            return interpolation;
        }

        /** The time of each key, in seconds. */
        public float[] times() {
            return times;
        }

        /** The values of each key in turn. */
        public float[] values() {
            return values;
        }

        /** Writes as much of its value at a time as fits. A rotation is not yet of unit length. */
        void sample(double time, float[] dest) {
            int key = keyAt(time);
            boolean cubic = interpolation == Interpolation.CUBIC;
            int from = (cubic ? 3 * key + 1 : key) * width;
            int count = Math.min(width, dest.length);
            if (time <= times[key] || key == times.length - 1 || interpolation == Interpolation.STEP) {
                System.arraycopy(values, from, dest, 0, count);
                return;
            }
            double span = (double) times[key + 1] - times[key];
            double t = (time - times[key]) / span;
            if (cubic) {
                double eased = t * t * (3 - 2 * t);
                for (int i = 0; i < count; i++) {
                    dest[i] = (float) ((1 - eased) * values[from + i]
                            + eased * values[from + 3 * width + i]
                            + span
                                    * t
                                    * (1 - t)
                                    * ((1 - t) * values[from + width + i] - t * values[from + 2 * width + i]));
                }
                return;
            }
            double first = 1 - t;
            double second = t;
            if (property == Property.ROTATION) {
                double cosine = 0;
                for (int i = 0; i < 4; i++) {
                    cosine += (double) values[from + i] * values[from + 4 + i];
                }
                if (Math.abs(cosine) < 0.9999) {
                    double angle = StrictMath.acos(Math.abs(cosine));
                    first = StrictMath.sin(first * angle);
                    second = StrictMath.sin(second * angle);
                }
                second = cosine < 0 ? -second : second;
            }
            for (int i = 0; i < count; i++) {
                dest[i] = (float) (first * values[from + i] + second * values[from + width + i]);
            }
        }

        /** The last key that is not after a time, or else the first. */
        private int keyAt(double time) {
            int low = 0;
            for (int high = times.length - 1; low < high; ) {
                int middle = (low + high + 1) >>> 1;
                if (times[middle] <= time) {
                    low = middle;
                } else {
                    high = middle - 1;
                }
            }
            return low;
        }
    }

    /**
     * A clip of some channels. What they leave out stays as it is at rest. A node's rest transform is split into its three
     * properties as if it had no shear, and any mirroring counts as a negative scale in x.
     *
     * @param name may be empty, and need not be unique
     */
    public Clip(String name, List<Channel> channels) {
        this.name = name;
        this.channels = List.copyOf(channels);
        seconds = Math.max(
                0,
                channels.stream()
                        .mapToDouble(channel -> channel.times[channel.times.length - 1])
                        .max()
                        .orElse(0));
    }

    /** What its file calls it. */
    public String name() {
        return name;
    }

    /** The time of its last key. It starts at 0. */
    public double seconds() {
        return seconds;
    }

    /** Its channels. */
    public List<Channel> channels() {
        return channels;
    }
}
