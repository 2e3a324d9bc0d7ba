package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A way of deciding what to draw. The built-in {@linkplain Culling modes} are techniques, and a sample's entry adds
 * more. A technique says which instances to keep; Kuiper gives them their levels of detail, sorts them into lists and
 * draws those. It may keep too much, but never too little: culling does not change the picture.
 *
 * <p>The simplest kind is made by {@link #onCpu}. Models that are drawn singly are culled by Kuiper.
 */
public interface CullingTechnique {
    /** What {@code --culling}, the overlay and reports call it: lower-case letters, digits and dashes. */
    String name();

    /** What it needs of the device. Where that is lacking, the technique is refused or skipped. */
    default Capability needs() {
        return Capability.NONE;
    }

    /** Whether it culls nothing at all. Then models that are drawn singly are not culled either. */
    default boolean drawsEverything() {
        return false;
    }

    /** Whether a frame draws what {@link Session#cull} kept, and then calls {@link Session#cullAgain} with its depth. */
    default boolean readsDepth() {
        return false;
    }

    /** Starts it for one run of one sample, in the first frame that uses it. */
    Session start(Setup setup);

    /** A technique at work, with what it keeps from frame to frame. {@link Field#own} holds what it keeps for a field. */
    interface Session extends Resource {
        /**
         * Says what to keep of each field, for the camera and for the sun. The sun's view is left out while the field's
         * shadows are kept from an earlier frame. Of a view that gets no answer, nothing is
         * drawn. It may record commands, and {@linkplain Commands#pass passes} of its own.
         */
        void cull(Commands commands, List<FieldView> views);

        /**
         * Says what else to keep for the camera, if the technique {@linkplain #readsDepth() reads depth}.
         *
         * @param depth of what has been drawn so far, ready to be read, and multisampled if the picture is. When it is
         *     another image than last time, the GPU has finished with all earlier frames.
         */
        default void cullAgain(Commands commands, List<FieldView> views, Image depth) {}

        /** What it hid things behind in this frame. It is only asked while the user looks at that, and may take scratch memory. */
        default Optional<DepthGrid> depthUsed(Commands commands) {
            return Optional.empty();
        }

        /** Frees what it made. The GPU is idle. */
        @Override
        default void close() {}
    }

    /** Where a technique gets its resources. Kuiper implements this interface, and may add methods to it. */
    interface Setup {
        /** The device. */
        Device device();

        /** The samples a pixel of the depth that {@link Session#cullAgain} gets. Above 1, it is a {@code sampler2DMS}. */
        int samples();

        /**
         * Starts a pipeline for {@link FieldView#dispatch}, from a compute shader that includes {@code
         * culling/keep.glsl}. Descriptor sets 0 and 1 are Kuiper's, and those that are added follow. Close what it builds.
         */
        PipelineBuilder pipeline(String computeShader);
    }

    /** Finds the instances of one field that may be in a frustum. */
    @FunctionalInterface
    interface Search {
        /**
         * Writes their ids, each once and in any order, and returns how many there are.
         *
         * @param frustum in the coordinates of the field's {@linkplain Field#spheres() spheres}
         * @param ids has room for all
         */
        int find(Frustum frustum, int[] ids);
    }

    /**
     * A technique that only finds ids, on the CPU.
     *
     * @param index makes the search of a field's spheres. It is asked again after any of them has changed.
     */
    static CullingTechnique onCpu(String name, Function<Spheres, Search> index) {
        return new SearchTechnique(name, index);
    }
}
