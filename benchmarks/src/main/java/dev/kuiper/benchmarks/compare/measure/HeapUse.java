package dev.kuiper.benchmarks.compare.measure;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * What some work took from the Java heap.
 *
 * @param bytes allocated by the thread that did it
 * @param collections garbage collections meanwhile, whoever caused them
 */
public record HeapUse(long bytes, long collections) {
    public static final HeapUse NONE = new HeapUse(0, 0);

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    public static HeapUse of(Runnable work) {
        long collections = collectionsSoFar();
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return new HeapUse(THREADS.getCurrentThreadAllocatedBytes() - bytes, collectionsSoFar() - collections);
    }

    private static long collectionsSoFar() {
        return COLLECTORS.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }

    HeapUse plus(HeapUse other) {
        return new HeapUse(bytes + other.bytes, collections + other.collections);
    }
}
