package dev.kuiper.render.overlay.internal;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A frame-time graph, the frame's figures, controls and help, drawn over a finished frame. */
public final class Overlay implements Resource {
    // Formatting the figures makes garbage, so many frames share one layout. Slow frames get one a second all the same.
    private static final long SOONEST_REFRESH_NANOS = 400_000_000;
    private static final long LATEST_REFRESH_NANOS = 1_000_000_000;
    private static final int FRAMES_A_REFRESH = 24;

    private final FrameHistory history = new FrameHistory();
    private final OverlayLayout layout;
    private final Canvas canvas;
    private final Deque<Click> clicks = new ArrayDeque<>();
    private Viewport viewport = new Viewport(0, 0, 1);
    private List<ScreenRect> boxes = List.of();
    private Optional<String> crosshair = Optional.empty();

    /** The crosshair, and over it the boxes. Only the boxes take the pointer. */
    private List<ScreenRect> drawn = List.of();

    private boolean stale = true;
    private long refreshTime;
    private int framesSinceRefresh;
    private double pointerX = -1;
    private double pointerY = -1;
    private boolean pressed;
    private boolean shown = true;

    private record Click(double x, double y, boolean down) {}

    /**
     * An overlay for targets of one {@code VkFormat}.
     *
     * @param changed is told the name and the new value of each control that the user changes
     */
    public Overlay(Device device, int colorFormat, BiConsumer<String, String> changed) {
        layout = new OverlayLayout(history, changed, this::refresh);
        canvas = new Canvas(device, colorFormat);
    }

    /** Where to add each frame's figures. */
    public FrameHistory history() {
        return history;
    }

    /** Hides or shows everything but the notices. */
    public void toggle() {
        shown = !shown;
        refresh();
    }

    /** Has the next frame ask for the panel, which otherwise happens two or three times a second. */
    public void refresh() {
        stale = true;
    }

    /** Moves the pointer, in the target's pixels, and says whether it is over the overlay. */
    public boolean point(double x, double y) {
        pointerX = x;
        pointerY = y;
        for (ScreenRect box : boxes) {
            if (box.contains(x / viewport.scale(), y / viewport.scale())) {
                return true;
            }
        }
        return false;
    }

    /** Presses or releases the button where the pointer is. */
    public void click(boolean down) {
        clicks.add(new Click(pointerX, pointerY, down));
    }

    /**
     * Takes in the pointer and records the drawing.
     *
     * @param density the screen's pixels for each point
     * @param aim gives the crosshair's label, if there is a crosshair. It is asked in each frame that shows the overlay.
     */
    public void draw(
            Commands commands, Image target, float density, Supplier<Panel> panel, Supplier<Optional<String>> aim) {
        Viewport now = Viewport.of(target.shape(), density);
        long wait = ++framesSinceRefresh < FRAMES_A_REFRESH ? LATEST_REFRESH_NANOS : SOONEST_REFRESH_NANOS;
        boolean due = stale || !now.equals(viewport) || System.nanoTime() - refreshTime >= wait;
        if (due) {
            viewport = now;
            boxes = layout.boxes(panel.get(), viewport, shown);
            stale = false;
            refreshTime = System.nanoTime();
            framesSinceRefresh = 0;
        }
        Optional<String> label = shown ? aim.get() : Optional.empty();
        if (due || !label.equals(crosshair)) {
            crosshair = label;
            drawn = new ArrayList<>(label.isPresent() ? Crosshair.boxes(label.get(), viewport) : List.of());
            drawn.addAll(boxes);
        }
        // Nuklear sees one press or release a frame, so a quick click during a slow frame must wait its turn.
        Click click = clicks.poll();
        pressed = click == null ? pressed : click.down();
        canvas.pointer(
                (int) ((click == null ? pointerX : click.x()) / viewport.scale()),
                (int) ((click == null ? pointerY : click.y()) / viewport.scale()),
                pressed);
        if (!drawn.isEmpty()) {
            canvas.draw(commands, target, viewport, drawn, false);
        }
    }

    @Override
    public void close() {
        canvas.close();
    }
}
