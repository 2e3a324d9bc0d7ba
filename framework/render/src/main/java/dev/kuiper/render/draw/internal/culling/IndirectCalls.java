package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;

import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.gpu.Commands;

/** Issues indirect draws in as few calls as a device allows. */
final class IndirectCalls {
    private IndirectCalls() {}

    /** How many draws, each with a first instance of its own, one call can take. */
    static int mostDrawsACall(Adapter adapter) {
        boolean multiDraw =
                adapter.features().multiDrawIndirect() && adapter.features().drawIndirectFirstInstance();
        // Every device with multi-draw allows this many.
        return multiDraw ? 65_535 : 1;
    }

    /** Records the calls, and returns how many there were. */
    static int record(Commands commands, long buffer, long offset, int draws, int stride, int mostDrawsACall) {
        int calls = 0;
        for (int done = 0; done < draws; done += mostDrawsACall, calls++) {
            vkCmdDrawIndexedIndirect(
                    commands.handle(),
                    buffer,
                    offset + (long) done * stride,
                    Math.min(mostDrawsACall, draws - done),
                    stride);
        }
        return calls;
    }
}
