package dev.kuiper.render.overlay.internal;

import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_LEFT;
import static org.lwjgl.nuklear.Nuklear.nk_clear;
import static org.lwjgl.nuklear.Nuklear.nk_input_begin;
import static org.lwjgl.nuklear.Nuklear.nk_input_button;
import static org.lwjgl.nuklear.Nuklear.nk_input_end;
import static org.lwjgl.nuklear.Nuklear.nk_input_motion;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import org.lwjgl.nuklear.NkContext;

/** A frame-time graph, the frame's figures, controls and help, drawn over a finished frame. */
public final class Overlay implements Resource {
    /** The overlay is not enlarged beyond what leaves room for its tallest panel, in points. */
    private static final int TALLEST = 520;

    private final Scope scope = new Scope();
    private final Toolkit toolkit = scope.own(new Toolkit());
    private final Widgets widgets = new Widgets(toolkit.context);
    private final FrameHistory history = new FrameHistory();
    private final OverlayPainter painter;
    private final Deque<Click> clicks = new ArrayDeque<>();
    private double pointerX = -1;
    private double pointerY = -1;
    private int scale = 1;
    private boolean shown = true;

    private record Click(double x, double y, boolean down) {}

    /** An overlay for targets of one {@code VkFormat}. */
    public Overlay(Device device, int colorFormat) {
        try {
            painter = scope.own(new OverlayPainter(device, colorFormat, toolkit));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Where to add each frame's figures. */
    public FrameHistory history() {
        return history;
    }

    /** Hides or shows everything but the message. */
    public void toggle() {
        shown = !shown;
    }

    /** Moves the pointer, in the target's pixels, and says whether it is over the overlay. */
    public boolean point(double x, double y) {
        pointerX = x;
        pointerY = y;
        return widgets.covers(x / scale, y / scale);
    }

    /** Presses or releases the button where the pointer is. */
    public void click(boolean down) {
        clicks.add(new Click(pointerX, pointerY, down));
    }

    /**
     * Takes in the pointer and records the drawing.
     *
     * @param density the screen's pixels for each point. It is rounded, since whole multiples keep the text sharp.
     * @param changed is told the name and the new value of each control that the user has changed
     */
    public void draw(Commands commands, Image target, float density, Panel panel, BiConsumer<String, String> changed) {
        scale = Math.max(1, Math.min(Math.round(density), target.shape().height() / TALLEST));
        NkContext context = toolkit.context;
        // Nuklear sees one press or release a frame, so a quick click during a slow frame must wait its turn.
        Click click = clicks.poll();
        int x = (int) ((click == null ? pointerX : click.x()) / scale);
        int y = (int) ((click == null ? pointerY : click.y()) / scale);
        nk_input_begin(context);
        nk_input_motion(context, x, y);
        if (click != null) {
            nk_input_button(context, NK_BUTTON_LEFT, x, y, click.down());
        }
        nk_input_end(context);

        widgets.layOut(
                panel,
                history,
                shown,
                target.shape().width() / scale,
                target.shape().height() / scale,
                changed);
        if (shown || !panel.message().isEmpty()) {
            commands.pass("overlay", pass -> painter.paint(pass, target, scale));
        }
        nk_clear(context);
    }

    @Override
    public void close() {
        scope.close();
    }
}
