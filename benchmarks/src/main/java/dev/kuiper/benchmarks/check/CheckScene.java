package dev.kuiper.benchmarks.check;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.draw.CullingTechnique;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A sample on its tour at one size and count, which every culling mode must draw alike.
 *
 * @param variant tells it from the sample's other scenes
 * @param samples a pixel
 * @param steps those of the tour that are drawn. The last is held to the reference.
 */
record CheckScene(
        String sample,
        String variant,
        int width,
        int height,
        int samples,
        int count,
        List<Integer> steps,
        List<String> modes) {

    /** Just enough for a field to be sorted into groups, with a last one that is not full. */
    private static final int GROUPED = 2_100;

    private static final int UNGROUPED = 300;
    private static final int LARGE_ON_SOFTWARE = 100_000;
    private static final int LARGE_ON_GPU = 1_000_000;

    /** Two scenes of every sample, and a large one of the first. Odd sizes and MSAA are the hard cases for the depth pyramid. */
    static List<CheckScene> all(List<SampleEntry> samples, boolean software) {
        List<CheckScene> scenes = new ArrayList<>();
        for (SampleEntry sample : samples) {
            // To occlusion culling a scene's first frame has no history. The second follows it, or is a camera cut.
            scenes.add(of(sample, "msaa", 375, 211, 4, GROUPED, List.of(260, 261)));
            scenes.add(of(sample, "tall", 171, 241, 1, UNGROUPED, List.of(0, 120)));
        }
        int large = software ? LARGE_ON_SOFTWARE : LARGE_ON_GPU;
        scenes.add(of(samples.get(0), "large", 375, 211, 4, large, List.of(0, 1)));
        return scenes;
    }

    private static CheckScene of(
            SampleEntry sample, String variant, int width, int height, int samples, int count, List<Integer> steps) {
        List<String> modes =
                sample.techniques().stream().map(CullingTechnique::name).toList();
        return new CheckScene(sample.name(), variant, width, height, samples, count, steps, modes);
    }

    /** What the names of its checks start with. */
    String name() {
        return sample + "/" + variant;
    }

    /** Whether houses hide some of what is in view in its last frame. */
    boolean hasOccluders() {
        return name().equals("freecam/msaa");
    }

    String checkName(String subject) {
        return name() + "/" + subject;
    }

    /** Such as {@code 375x211, MSAA 4, count 2,100}. */
    String description() {
        return String.format(
                Locale.ROOT,
                "%dx%d, %s, count %,d",
                width,
                height,
                samples == 1 ? "no MSAA" : "MSAA " + samples,
                count);
    }
}
