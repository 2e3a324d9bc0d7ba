package dev.kuiper.render.overlay.internal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_LEFT;
import static org.lwjgl.nuklear.Nuklear.NK_STATIC;
import static org.lwjgl.nuklear.Nuklear.NK_TEXT_CENTERED;
import static org.lwjgl.nuklear.Nuklear.NK_WINDOW_NO_SCROLLBAR;
import static org.lwjgl.nuklear.Nuklear.nk_begin;
import static org.lwjgl.nuklear.Nuklear.nk_button_text;
import static org.lwjgl.nuklear.Nuklear.nk_clear;
import static org.lwjgl.nuklear.Nuklear.nk_draw_text;
import static org.lwjgl.nuklear.Nuklear.nk_end;
import static org.lwjgl.nuklear.Nuklear.nk_fill_rect;
import static org.lwjgl.nuklear.Nuklear.nk_input_begin;
import static org.lwjgl.nuklear.Nuklear.nk_input_button;
import static org.lwjgl.nuklear.Nuklear.nk_input_end;
import static org.lwjgl.nuklear.Nuklear.nk_input_motion;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_begin;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_end;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_push;
import static org.lwjgl.nuklear.Nuklear.nk_select_text;
import static org.lwjgl.nuklear.Nuklear.nk_slide_float;
import static org.lwjgl.nuklear.Nuklear.nk_window_get_canvas;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkUserFont;

/** Draws boxes of text and controls over an image. Places are in points, and colours are {@code 0xRRGGBBAA}. */
final class Canvas implements Resource {
    static final int GLYPH_WIDTH = 7;
    static final int GLYPH_HEIGHT = 13;

    private static final int SLIDER_STEPS = 200;

    private final Scope scope = new Scope();
    private final Toolkit toolkit = scope.own(new Toolkit());
    private final NkContext context = toolkit.context;
    private final NkUserFont font = requireNonNull(context.style().font());
    private final NkRect rect = NkRect.create();
    private final NkColor color = NkColor.create();
    private final ByteBuffer letters = BufferUtils.createByteBuffer(4 << 10);
    private final OverlayPainter painter;
    private @Nullable NkCommandBuffer shapes;

    Canvas(Device device, int colorFormat) {
        try {
            painter = scope.own(new OverlayPainter(device, colorFormat, toolkit));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Tells the controls where the pointer is for the next drawing, and whether its button is down. */
    void pointer(int x, int y, boolean down) {
        nk_input_begin(context);
        nk_input_motion(context, x, y);
        nk_input_button(context, NK_BUTTON_LEFT, x, y, down);
        nk_input_end(context);
    }

    /** Records the pass "overlay". With {@code clear} it starts from black, and not from what the target holds. */
    void draw(Commands commands, Image target, Viewport viewport, List<ScreenRect> boxes, boolean clear) {
        if (nk_begin(context, "overlay", rect(0, 0, viewport.width(), viewport.height()), NK_WINDOW_NO_SCROLLBAR)) {
            shapes = nk_window_get_canvas(context);
            nk_layout_space_begin(context, NK_STATIC, (float) viewport.height(), Integer.MAX_VALUE);
            for (ScreenRect box : boxes) {
                box.draw(this);
            }
            nk_layout_space_end(context);
        }
        nk_end(context);
        commands.pass("overlay", pass -> painter.paint(pass, target, viewport.scale(), clear));
        nk_clear(context);
    }

    void fill(int x, int y, int width, int height, int rgba) {
        nk_fill_rect(requireNonNull(shapes), rect(x, y, width, height), 0, Toolkit.paint(color, rgba));
    }

    void text(int x, int y, String text, int rgba) {
        Toolkit.paint(color, rgba);
        nk_draw_text(requireNonNull(shapes), rect(x, y, width(text) + 1, GLYPH_HEIGHT), utf8(text), font, color, color);
    }

    static int width(String text) {
        return text.length() * GLYPH_WIDTH;
    }

    /** Returns whether it was clicked. */
    boolean button(int x, int y, int width, int height, String label) {
        nk_layout_space_push(context, rect(x, y, width, height));
        return nk_button_text(context, utf8(label));
    }

    /** A button that is lit when {@code on}. Returns whether it was clicked. */
    boolean option(int x, int y, int width, int height, String label, boolean on) {
        nk_layout_space_push(context, rect(x, y, width, height));
        return nk_select_text(context, utf8(label), NK_TEXT_CENTERED, on) != on;
    }

    /** Returns the value that it was dragged to, or else the one that it has. */
    float slider(int x, int y, int width, int height, Panel.Slider slider) {
        nk_layout_space_push(context, rect(x, y, width, height));
        float least = (float) slider.least();
        float most = (float) slider.most();
        return nk_slide_float(context, least, (float) slider.value(), most, (most - least) / SLIDER_STEPS);
    }

    /** The font has Latin-1 alone. LWJGL's own encoder would allocate for each text. */
    private ByteBuffer utf8(String text) {
        letters.clear();
        for (int i = 0; i < text.length() && letters.remaining() >= 2; i++) {
            char letter = text.charAt(i) <= 0xFF ? text.charAt(i) : '?';
            if (letter < 0x80) {
                letters.put((byte) letter);
            } else {
                letters.put((byte) (0xC0 | letter >> 6)).put((byte) (0x80 | (letter & 0x3F)));
            }
        }
        return letters.flip();
    }

    private NkRect rect(int x, int y, int width, int height) {
        return rect.set((float) x, (float) y, (float) width, (float) height);
    }

    @Override
    public void close() {
        scope.close();
    }
}
