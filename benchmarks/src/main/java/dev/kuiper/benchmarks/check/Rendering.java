package dev.kuiper.benchmarks.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one culling mode made of a scene.
 *
 * @param lack what the device lacks for the mode, in which case nothing was drawn
 * @param frames in the order of their steps
 * @param state the simulation after the last of them
 */
record Rendering(@Nullable String lack, List<DrawnFrame> frames, JsonNode state) {

    /**
     * One frame.
     *
     * @param pixels in Base64, four bytes each
     * @param wallMs from before it was recorded until the GPU had finished it
     */
    record DrawnFrame(
            int width, int height, String pixels, Counters counters, Map<String, Double> passMs, double wallMs) {

        static DrawnFrame of(Picture picture, Counters counters, Map<String, Double> passMs, double wallMs) {
            ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * picture.width() * picture.height());
            for (int y = 0; y < picture.height(); y++) {
                for (int x = 0; x < picture.width(); x++) {
                    bytes.putInt(picture.rgb(x, y));
                }
            }
            String pixels = Base64.getEncoder().encodeToString(bytes.array());
            return new DrawnFrame(picture.width(), picture.height(), pixels, counters, passMs, wallMs);
        }

        Picture picture() {
            int[] rgb = new int[width * height];
            ByteBuffer.wrap(Base64.getDecoder().decode(pixels)).asIntBuffer().get(rgb);
            return new Picture(width, height, rgb);
        }
    }

    static Rendering lacking(String lack) {
        return new Rendering(lack, List.of(), NullNode.getInstance());
    }

    Rendering followedBy(Rendering later) {
        return new Rendering(
                null, Stream.concat(frames.stream(), later.frames.stream()).toList(), later.state);
    }

    DrawnFrame last() {
        return frames.get(frames.size() - 1);
    }
}
