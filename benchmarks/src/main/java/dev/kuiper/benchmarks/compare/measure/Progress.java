package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.app.internal.output.ProgressLine;
import dev.kuiper.render.gpu.Resource;
import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A bar with the time left. On a terminal it rewrites its line; in a log it takes a new line each time. */
final class Progress implements Resource {
    private static final int WIDTH = 79;

    /** The bar's own thread must not wake during a measured frame, so it is only drawn between rounds. */
    private static final int NEVER_MILLIS = Integer.MAX_VALUE;

    private final PrintWriter out;
    private final boolean terminal = ProgressLine.isTerminal();
    private final ProgressBar bar;

    Progress(PrintWriter out, String task, int rounds) {
        this.out = out;
        bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(rounds)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(NEVER_MILLIS)
                .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                .build();
    }

    private void show(String line) {
        out.print(terminal ? "\r" + line : line.strip() + System.lineSeparator());
        out.flush();
    }

    void step() {
        bar.step();
        if (terminal || bar.getCurrent() % 5 == 0) {
            bar.refresh();
        }
    }

    @Override
    public void close() {
        bar.close();
        if (terminal) {
            out.println();
        }
    }
}
