package dev.kuiper.render.overlay.internal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_BUTTON_ACTIVE;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_BUTTON_HOVER;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_SELECT_ACTIVE;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_SLIDER_CURSOR;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_SLIDER_CURSOR_ACTIVE;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_SLIDER_CURSOR_HOVER;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_TEXT;
import static org.lwjgl.nuklear.Nuklear.NK_COLOR_WINDOW;
import static org.lwjgl.nuklear.Nuklear.NK_FONT_ATLAS_RGBA32;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_add_default;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_bake;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_begin;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_clear;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_end;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_init;
import static org.lwjgl.nuklear.Nuklear.nk_font_config;
import static org.lwjgl.nuklear.Nuklear.nk_init_fixed;
import static org.lwjgl.nuklear.Nuklear.nk_style_from_table;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.model.Texture;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkDrawNullTexture;
import org.lwjgl.nuklear.NkFont;
import org.lwjgl.nuklear.NkFontAtlas;
import org.lwjgl.nuklear.NkFontConfig;
import org.lwjgl.nuklear.NkHandle;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Nuklear's context, with its built-in font and the overlay's colours. */
final class Toolkit implements Resource {
    static final int TEXT = 0xDDE3EEFF;
    static final int DIM = 0x9DA9C2FF;
    static final int ACCENT = 0x3D7EDBFF;
    static final int WARNING = 0xFFD27AFF;
    static final int PANEL = 0x0E1320FA;
    static final int WELL = 0x05070DB0;

    static final int BUTTON = 0x242D42FF;
    private static final int HOVER = 0x34405CFF;
    private static final int MEMORY_BYTES = 1 << 20;

    /** The font is drawn on a grid of pixels at this height, so whole multiples of it stay sharp. */
    private static final float FONT_PIXELS = 13;

    final NkContext context = NkContext.calloc();
    final NkDrawNullTexture white = NkDrawNullTexture.calloc();
    final Texture font;

    private final ByteBuffer memory = memCalloc(MEMORY_BYTES);
    private final NkFontAtlas atlas = NkFontAtlas.calloc();
    private final NkAllocator allocator = NkAllocator.calloc()
            .alloc((user, old, size) -> MemoryUtil.nmemAllocChecked(size))
            .mfree((user, address) -> MemoryUtil.nmemFree(address));

    Toolkit() {
        try (MemoryStack stack = stackPush()) {
            nk_font_atlas_init(atlas, allocator);
            nk_font_atlas_begin(atlas);
            NkFontConfig config = nk_font_config(FONT_PIXELS, NkFontConfig.calloc(stack))
                    .oversample_h(true)
                    .pixel_snap(true);
            NkFont face = requireNonNull(nk_font_atlas_add_default(atlas, FONT_PIXELS, config));
            int[] width = {0};
            int[] height = {0};
            long baked = memAddress(requireNonNull(nk_font_atlas_bake(atlas, width, height, NK_FONT_ATLAS_RGBA32)));
            byte[] pixels = new byte[4 * width[0] * height[0]];
            memByteBuffer(baked, pixels.length).get(pixels);
            font = new Texture("overlay font", width[0], height[0], pixels);
            nk_font_atlas_end(atlas, NkHandle.calloc(stack), white);
            nk_init_fixed(context, memory, face.handle());
            style(stack);
        }
    }

    private void style(MemoryStack stack) {
        NkColor.Buffer table = NkColor.calloc(NK_COLOR_COUNT, stack);
        table.forEach(color -> paint(color, BUTTON));
        paint(table.get(NK_COLOR_TEXT), TEXT);
        paint(table.get(NK_COLOR_WINDOW), 0);
        IntStream.of(NK_COLOR_BUTTON_HOVER, NK_COLOR_BUTTON_ACTIVE).forEach(role -> paint(table.get(role), HOVER));
        IntStream.of(
                        NK_COLOR_SELECT_ACTIVE,
                        NK_COLOR_SLIDER_CURSOR,
                        NK_COLOR_SLIDER_CURSOR_HOVER,
                        NK_COLOR_SLIDER_CURSOR_ACTIVE)
                .forEach(role -> paint(table.get(role), ACCENT));
        nk_style_from_table(context, table);
        context.style().window().padding().set(0, 0);
        context.style().window().spacing().set(0, 0);
        context.style().button().border(0).rounding(0).padding().set(0, 0);
        context.style().selectable().padding().set(0, 0);
    }

    /** Sets a colour from {@code 0xRRGGBBAA}. */
    static NkColor paint(NkColor color, int rgba) {
        return color.set((byte) (rgba >> 24), (byte) (rgba >> 16), (byte) (rgba >> 8), (byte) rgba);
    }

    @Override
    public void close() {
        nk_font_atlas_clear(atlas);
        requireNonNull(allocator.alloc()).free();
        requireNonNull(allocator.mfree()).free();
        allocator.free();
        atlas.free();
        white.free();
        context.free();
        memFree(memory);
    }
}
