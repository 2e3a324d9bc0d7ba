package dev.kuiper.render.model.internal.cameras;

import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A node's transform to its parent over time: a fixed matrix, times whichever tracks it has. */
public record NodeMotion(
        Matrix4dc fixed,
        @Nullable Track translation,
        @Nullable Track rotation,
        @Nullable Track scale) {

    /** A node that does not move. */
    public static NodeMotion still(Matrix4dc transform) {
        return new NodeMotion(transform, null, null, null);
    }

    DoubleStream breaks() {
        return Stream.of(translation, rotation, scale).filter(Objects::nonNull).flatMapToDouble(Track::breaks);
    }

    void applyTo(Matrix4d parent, double time) {
        parent.mul(fixed);
        if (translation != null) {
            parent.translate(translation.vector(time));
        }
        if (rotation != null) {
            parent.rotate(rotation.rotation(time));
        }
        if (scale != null) {
            parent.scale(scale.vector(time));
        }
    }
}
