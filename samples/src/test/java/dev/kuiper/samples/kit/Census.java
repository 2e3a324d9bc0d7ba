package dev.kuiper.samples.kit;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

/** Counts the objects and the blocks of memory that a device holds, from the calls that make and destroy them. */
public final class Census {
    /** The calls that make one object of a device. */
    public static final String MAKERS = "vkAllocateMemory|vkCreate(?!Instance|Device|Debug|.*Surface).*";

    private long alive;
    private long made;

    public Census(Interceptor vulkan) {
        vulkan.on(MAKERS, call -> {
            long result = call.proceed();
            if ((int) result >= 0) {
                alive++;
                made++;
            }
            return result;
        });
        vulkan.on("vkFreeMemory|vkDestroy(?!Instance|Device|Debug|Surface).*", call -> {
            alive -= call.arguments[1] == VK_NULL_HANDLE ? 0 : 1;
            return call.proceed();
        });
    }

    public long alive() {
        return alive;
    }

    public long made() {
        return made;
    }
}
