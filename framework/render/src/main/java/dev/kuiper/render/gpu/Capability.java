package dev.kuiper.render.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lwjgl.system.Struct;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * Something that a device may have beyond what Kuiper needs: extensions, features and limits that are of use only
 * together. A device turns on all of it or none. It never changes.
 *
 * <pre>{@code
 * Capability.NONE
 *         .withExtension("VK_EXT_mesh_shader")
 *         .withFeatures(VkPhysicalDeviceMeshShaderFeaturesEXT.class, "taskShader", "meshShader")
 * }</pre>
 */
public final class Capability {
    /** Nothing, which every device has. */
    public static final Capability NONE = new Capability(List.of(), List.of(), List.of());

    final List<String> extensions;
    final List<FeatureChain.Feature> features;
    private final List<Limit> limits;

    private record Limit(String what, Predicate<VkPhysicalDeviceLimits> isMet) {}

    private Capability(List<String> extensions, List<FeatureChain.Feature> features, List<Limit> limits) {
        this.extensions = extensions;
        this.features = features;
        this.limits = limits;
    }

    /** The same with a device extension. Add those that it depends on too, unless Vulkan 1.2 includes them. */
    public Capability withExtension(String name) {
        return new Capability(joined(extensions, Stream.of(name)), features, limits);
    }

    /**
     * The same with features.
     *
     * @param struct {@code VkPhysicalDeviceFeatures}, that of a version up to 1.3, or that of an extension added here
     * @param names members of the struct, as the specification spells them
     */
    public Capability withFeatures(Class<? extends Struct<?>> struct, String... names) {
        return new Capability(
                extensions,
                joined(features, Stream.of(names).map(name -> FeatureChain.Feature.of(struct, name))),
                limits);
    }

    /** The same with a test of the device's limits. {@code what} ends the sentence "the device lacks ...". */
    public Capability withLimit(String what, Predicate<VkPhysicalDeviceLimits> isMet) {
        return new Capability(extensions, features, joined(limits, Stream.of(new Limit(what, isMet))));
    }

    private static <T> List<T> joined(List<T> first, Stream<T> more) {
        return Stream.concat(first.stream(), more).toList();
    }

    /** What an adapter lacks of it, by name; empty if nothing. */
    public List<String> lackedBy(Adapter adapter) {
        List<String> lacks = new ArrayList<>();
        extensions.stream().filter(name -> !adapter.has(name)).forEach(lacks::add);
        // A driver may only be asked about the features of extensions that it has.
        if (lacks.isEmpty()) {
            features.stream()
                    .filter(feature -> !feature.isSupportedBy(adapter))
                    .map(FeatureChain.Feature::name)
                    .forEach(lacks::add);
        }
        limits.stream()
                .filter(limit -> !limit.isMet().test(adapter.limits()))
                .map(Limit::what)
                .forEach(lacks::add);
        return lacks;
    }
}
