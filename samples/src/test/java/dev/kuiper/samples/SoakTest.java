package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.util.vma.Vma.vmaCalculateStatistics;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.TargetOptions;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.DisplayOptions;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.samples.kit.Census;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Interceptor;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.util.vma.VmaTotalStatistics;

/** Over 20,000 frames in all the culling modes, nothing grows. */
class SoakTest {
    private static final int FRAMES = 20_000;

    /** Every mode has its turn within this many frames. */
    private static final int CYCLE = 2_000;

    private static final long MOST_GROWTH_KIB = 16 * 1024;

    @Test
    void objectsAllocationsAndMemoryStayFlat(@TempDir Path folder) throws IOException {
        // With the whole heap resident from the start, only native memory can grow. A leak on the heap overflows it.
        List<String> flags = List.of("-Xms48m", "-Xmx48m", "-XX:+AlwaysPreTouch");
        List<String[]> cycles;
        try (Fork program = new Fork(folder, Map.of(), flags, Soak.class)) {
            cycles = program.outcome(Duration.ofMinutes(5))
                    .succeeded()
                    .out()
                    .lines()
                    .map(line -> line.split(", resident KiB ", -1))
                    .toList();
        }
        assertThat(cycles).hasSize(FRAMES / CYCLE);
        // The first cycle makes what each mode needs.
        String[] settled = cycles.get(1);
        assertThat(cycles.subList(1, cycles.size())).allSatisfy(cycle -> {
            assertThat(cycle[0]).isEqualTo(settled[0]);
            assertThat(Long.parseLong(cycle[1])).isLessThan(Long.parseLong(settled[1]) + MOST_GROWTH_KIB);
        });
    }

    /** Prints a line after each cycle. Given a display it draws in a window, and given a sample's name, that sample. */
    static final class Soak {
        public static void main(String[] arguments) throws IOException {
            Census census = new Census(new Interceptor());
            SampleEntry sample = Samples.ALL.stream()
                    .filter(each -> List.of(arguments).contains(each.name()))
                    .findFirst()
                    .orElseGet(Soak::mover);
            StringBuilder script = new StringBuilder("0 SET count 100\n0 SET bounds on\n");
            for (int step = 0; step < FRAMES; step += CYCLE / Techniques.BUILT_IN.size()) {
                script.append(step).append(" C\n");
            }
            DisplayOptions target = TargetOptions.of("--size", "32x32").display(sample);
            try (Display display = Display.inWindow(target, false, System.err::println)
                            .orElseGet(() -> Display.offscreen(target));
                    Loop loop = Loop.stepwise(
                            display,
                            sample,
                            Settings.DEFAULTS,
                            Settings.DEFAULTS,
                            InputScript.parse("the modes", script.toString()))) {
                for (int frame = 1; frame <= FRAMES; frame++) {
                    loop.frame();
                    if (frame % CYCLE == 0) {
                        System.out.println("objects " + census.alive() + ", " + allocations(display.device())
                                + ", resident KiB " + residentKib());
                    }
                }
            }
        }

        /** A field that is uploaded anew in every frame. */
        private static SampleEntry mover() {
            return Scenes.still(stage -> {
                Field cubes = stage.field(List.of(Scenes.cube(Material.of(Color.WHITE))), stage.count());
                return frame -> {
                    for (int id = 0; id < cubes.count(); id++) {
                        cubes.move(id, 3f * id, (float) Math.sin(frame.seconds()), -10);
                    }
                    frame.draw(cubes);
                };
            });
        }

        private static String allocations(Device device) {
            try (VmaTotalStatistics all = VmaTotalStatistics.calloc()) {
                vmaCalculateStatistics(device.allocator(), all);
                return "allocations " + all.total().statistics().allocationCount() + " of "
                        + all.total().statistics().allocationBytes() + " bytes";
            }
        }

        private static String residentKib() throws IOException {
            return Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1");
        }
    }
}
