package dev.kuiper.samples;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.gpu.Vulkan;
import dev.kuiper.render.gpu.internal.DeviceChoice;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code kuiper devices}. */
@Command(name = "devices", description = "List the Vulkan devices, and what each lacks.")
final class DevicesCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        try (Vulkan vulkan = new Vulkan(List.of(), false)) {
            List<Adapter> adapters = vulkan.adapters();
            for (Adapter adapter : adapters) {
                List<String> lacks = new ArrayList<>(adapter.lacks(VK_NULL_HANDLE));
                for (CullingTechnique mode : Techniques.BUILT_IN) {
                    Techniques.lacking(mode, adapter, 1)
                            .ifPresent(lack -> lacks.add(lack + " for --culling " + mode.name()));
                }
                out.printf(
                        Locale.ROOT,
                        "%d  %s%n   %s, Vulkan %s, %s, %,d MiB%n   lacks %s%n",
                        adapter.index(),
                        adapter.name(),
                        adapter.kind().name().toLowerCase(Locale.ROOT),
                        adapter.version(),
                        adapter.driver(),
                        adapter.memory() >> 20,
                        lacks.isEmpty() ? "nothing" : String.join(", ", lacks));
            }
            out.printf(
                    Locale.ROOT,
                    "The default is %d.%n",
                    DeviceChoice.among(adapters, null, VK_NULL_HANDLE).index());
        }
    }
}
