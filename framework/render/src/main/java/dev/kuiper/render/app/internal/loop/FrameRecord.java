package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.app.Sample;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.Map;
import org.joml.Vector3dc;

/**
 * The measurements of one frame. Times are milliseconds.
 *
 * @param step the last simulation step that it shows, counted from 0
 * @param culling the name of the technique that it was culled with
 * @param frameMs from the end of the frame before to the end of this one, on the CPU
 * @param cpuMs the CPU's work, without its waits for the GPU and the display, and without the driver's submission
 * @param cullMs the part of that spent on culling
 * @param passMs the GPU's time for each pass of this same frame, in order; empty if the device has no timestamps
 * @param counters what it drew
 * @param figures the sample's own, from {@link Sample#figures()}
 * @param eye where its camera was, in the world
 * @param stages when the CPU did its work
 */
public record FrameRecord(
        long step,
        String culling,
        double frameMs,
        double cpuMs,
        double cullMs,
        Map<String, Double> passMs,
        Counters counters,
        Map<String, Double> figures,
        Vector3dc eye,
        FrameStages stages) {

    /** The GPU's time for the whole frame, or NaN if the device has no timestamps. */
    public double gpuMs() {
        double sum = passMs.isEmpty() ? Double.NaN : 0;
        for (double pass : passMs.values()) {
            sum += pass;
        }
        return sum;
    }
}
