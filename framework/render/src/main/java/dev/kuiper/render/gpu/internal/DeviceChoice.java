package dev.kuiper.render.gpu.internal;

import static java.util.stream.Collectors.joining;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.gpu.Capability;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Picks the device to render with. */
public final class DeviceChoice {
    private DeviceChoice() {}

    /** What the choice needs to know of an adapter. */
    record Candidate(int index, String name, Adapter.Kind kind, List<String> lacks, boolean capable) {}

    /**
     * The best usable adapter, discrete ones first.
     *
     * @param wanted an index or part of a name, in any letter case, or null for any
     * @param surface the window that it must present to, or {@code VK_NULL_HANDLE}
     */
    public static Adapter among(List<Adapter> adapters, @Nullable String wanted, long surface) {
        return among(adapters, wanted, surface, List.of());
    }

    /** The same, but one that has some capabilities goes before any that lacks them. */
    public static Adapter among(
            List<Adapter> adapters, @Nullable String wanted, long surface, List<Capability> preferred) {
        List<Candidate> candidates = adapters.stream()
                .map(adapter -> new Candidate(
                        adapter.index(),
                        adapter.name(),
                        adapter.kind(),
                        adapter.lacks(surface),
                        preferred.stream()
                                .allMatch(each -> each.lackedBy(adapter).isEmpty())))
                .toList();
        return adapters.get(choose(candidates, wanted).index());
    }

    static Candidate choose(List<Candidate> all, @Nullable String wanted) {
        List<Candidate> matching = all.stream()
                .filter(each -> wanted == null || matches(each, wanted, all.size()))
                .toList();
        if (matching.isEmpty()) {
            throw Failure.ofInput("no Vulkan device matches --device " + wanted + ". The devices are "
                    + all.stream()
                            .map(each -> each.index() + ": " + each.name())
                            .collect(joining(", ")) + ".");
        }
        return matching.stream()
                .filter(each -> each.lacks().isEmpty())
                .min(Comparator.comparing((Candidate each) -> !each.capable()).thenComparing(Candidate::kind))
                .orElseThrow(() -> Failure.ofDevice("no usable Vulkan device: "
                        + matching.stream()
                                .map(each -> each.name() + " lacks " + String.join(", ", each.lacks()))
                                .collect(joining("; "))
                        + ". Update the driver, or install Mesa's software one."));
    }

    /** A short number is an index; a longer one, such as 4090, is part of a name. */
    private static boolean matches(Candidate candidate, String wanted, int devices) {
        if (wanted.matches("[0-9]+")
                && wanted.length() <= Integer.toString(devices).length()) {
            return candidate.index() == Integer.parseInt(wanted);
        }
        return candidate.name().toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT));
    }
}
