package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.spatial.culling.Culler;
import java.util.List;

/** A finished comparison, with all that is needed to judge it. The runs are in the order listed: count, lod, mode. */
record Report(String sample, Environment environment, Conditions conditions, List<Run> runs) {
    /** Depth ties may change one pixel in this many. */
    private static final int PIXELS_A_TIE = 10_000;

    /** The machine. */
    record Environment(
            String device, String driver, boolean software, String java, String os, int cores, int vectorLanes) {
        static Environment of(Adapter adapter) {
            return new Environment(
                    adapter.name(),
                    adapter.driver(),
                    adapter.isSoftware(),
                    System.getProperty("java.vm.name") + " " + Runtime.version(),
                    String.join(
                            " ",
                            System.getProperty("os.name"),
                            System.getProperty("os.version"),
                            System.getProperty("os.arch")),
                    Runtime.getRuntime().availableProcessors(),
                    Culler.vectorLanes());
        }
    }

    /** What all the runs had in common. */
    record Conditions(
            int width,
            int height,
            int msaa,
            long seed,
            boolean bounds,
            String presentMode,
            boolean validation,
            int rounds) {
        String size() {
            return width + "x" + height;
        }
    }

    /** The runs in which culling changed the picture. Bounds show what was culled, so with them on it may. */
    List<Run> wrongPictures() {
        long allowed = (long) conditions.width() * conditions.height() / PIXELS_A_TIE;
        return runs.stream()
                .filter(run -> !conditions.bounds() && run.differingPixels() > allowed)
                .toList();
    }
}
