package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Texture;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Paints a house's one texture: its four walls side by side, each with another shop, then its roof tiles and the cloth
 * of its awnings. Windows cost no triangles this way, and the mipmaps are their levels of detail.
 */
final class Facades {
    // Where the rest lies on the mural, in metres.
    static final float SPARE_X = 24.6f;
    static final float ROOF_Y = 0.5f;
    static final float CLOTH_Y = 8.5f;
    static final float CLOTH_STEP = 1.5f;
    static final float WHITE_Y = 15.5f;

    static final float SHOP_HEIGHT = 4;
    static final float STOREY = 2.6f;

    private static final int PLASTER = 0xF0EBE0;
    private static final int TRIM = 0xFFFFFF;
    private static final int TIMBER = 0x6B4630;
    private static final int GLASS = 0x35506B;
    private static final int[] WARES = {0xE8503F, 0xFFD04D, 0xF58FB4, 0xFFF4DC, 0x5FB4D9, 0xF08A3C};

    private record Shop(String sign, int color) {}

    private static final List<Shop> SHOPS = List.of(
            new Shop("BAKERY", 0xC2452F),
            new Shop("BOOKS", 0x27577F),
            new Shop("FLOWERS", 0x2E7D57),
            new Shop("CAFE", 0x9C2F45),
            new Shop("TOYS", 0x2A8FA8),
            new Shop("CHEESE", 0xD18F1F),
            new Shop("MAPS", 0x3B4C8C),
            new Shop("TEA", 0x56803A),
            new Shop("HATS", 0x7A4488));

    private final Mural mural = new Mural();
    private final House.Style style;
    private final SplittableRandom random;

    private Facades(House.Style style) {
        this.style = style;
        random = new SplittableRandom(style.firstShop());
    }

    static Texture paint(House.Style style) {
        Facades facades = new Facades(style);
        facades.mural.fill(0, 0, 4 * House.WIDTH + 0.3f, Mural.HEIGHT, PLASTER);
        for (int side = 0; side < 4; side++) {
            Shop shop = SHOPS.get((style.firstShop() + side) % SHOPS.size());
            facades.mural.origin(side * House.WIDTH);
            facades.wall(side, shop.color());
            facades.shop(shop);
            facades.mural.origin(SPARE_X);
            facades.cloth(CLOTH_Y + side * CLOTH_STEP, shop.color());
        }
        facades.tiles();
        return facades.mural.texture(style.name());
    }

    private void wall(int side, int accent) {
        for (int storey = 0; storey < style.storeys(); storey++) {
            float y = SHOP_HEIGHT + storey * STOREY;
            if (style.timbered()) {
                frame(y);
            } else {
                mural.wash(0, y - 0.06f, House.WIDTH, 0.06f, 0, 0.2f);
                mural.fill(0, y, House.WIDTH, 0.14f, TRIM);
            }
            for (int bay = 0; bay < 3; bay++) {
                window(1.15f + 1.85f * bay, y + 0.75f, accent);
            }
        }
        mural.fill(0, style.eaves() - 0.2f, House.WIDTH, 0.2f, style.timbered() ? TIMBER : TRIM);
        if (style.gabled() && side % 2 == 0) {
            mural.disc(3, style.eaves() + 1.05f, 0.5f, style.timbered() ? TIMBER : TRIM);
            mural.disc(3, style.eaves() + 1.05f, 0.38f, GLASS);
            mural.fill(2.97f, style.eaves() + 0.65f, 0.06f, 0.8f, TRIM);
            mural.fill(2.6f, style.eaves() + 1.02f, 0.8f, 0.06f, TRIM);
        }
    }

    private void frame(float y) {
        mural.fill(0, y - 0.05f, House.WIDTH, 0.22f, TIMBER);
        mural.fill(0, y + 0.66f, House.WIDTH, 0.1f, TIMBER);
        for (int post = 0; post < 4; post++) {
            mural.fill(0.14f + 1.85f * post, y, 0.17f, STOREY, TIMBER);
        }
        for (int bay = 0; bay < 3; bay++) {
            mural.slant(0.25f + 1.85f * bay, y + 0.1f, 0.18f, 0.6f, 0.75f, TIMBER, 1);
            mural.slant(1.87f + 1.85f * bay, y + 0.1f, 0.18f, 0.6f, -0.75f, TIMBER, 1);
        }
    }

    /** A window centred on x, with its sill at y. */
    private void window(float x, float y, int accent) {
        if (style.shuttered()) {
            mural.fill(x - 0.82f, y, 1.64f, 1.45f, accent);
            mural.wash(x - 0.82f, y, 1.64f, 1.45f, TRIM, 0.2f);
            for (int slat = 1; slat < 12; slat++) {
                mural.wash(x - 0.78f, y + 0.12f * slat, 1.56f, 0.03f, 0, 0.25f);
            }
        }
        mural.wash(x - 0.52f, y - 0.08f, 1.04f, 1.6f, 0, 0.18f);
        mural.fill(x - 0.48f, y, 0.96f, 1.48f, TRIM);
        mural.fill(x - 0.39f, y + 0.09f, 0.78f, 1.3f, GLASS);
        mural.wash(x - 0.39f, y + 0.6f, 0.78f, 0.68f, 0x9CC8EE, 0.35f);
        mural.slant(x - 0.35f, y + 0.1f, 0.2f, 1.2f, 0.5f, TRIM, 0.15f);
        mural.fill(x - 0.03f, y, 0.06f, 1.4f, TRIM);
        mural.fill(x - 0.4f, y + 0.93f, 0.8f, 0.05f, TRIM);
        if (random.nextInt(5) < 3) {
            int bloom = WARES[random.nextInt(3)];
            for (int i = 0; i < 24; i++) {
                float radius = i < 12 ? 0.11f : 0.055f;
                float across = (i % 12 - 5.5f) * 0.08f;
                mural.disc(x + across, y + random.nextFloat(0.02f, 0.24f), radius, i < 12 ? 0x4C8A3A : bloom);
            }
            mural.fill(x - 0.52f, y - 0.17f, 1.04f, 0.19f, 0x96573A);
        }
    }

    private void shop(Shop shop) {
        mural.fill(0, 0, House.WIDTH, 0.4f, 0xB3AA9C);
        mural.fill(0.35f, 0, 5.3f, 3.75f, shop.color());
        mural.wash(0.5f, 3.1f, 5, 0.56f, 0, 0.3f);
        mural.write(shop.sign(), 3, 3.18f, 0.055f, 0xFFF3CF);
        mural.fill(0.25f, 3.72f, 5.5f, 0.1f, TRIM);

        boolean doorOnLeft = random.nextBoolean();
        display(doorOnLeft ? 2 : 0.65f);
        float door = doorOnLeft ? 0.65f : 4.3f;
        mural.fill(door, 0, 1.05f, 2.65f, 0xFFF3DC);
        mural.fill(door + 0.07f, 0.06f, 0.91f, 2.1f, shop.color());
        mural.wash(door + 0.2f, 0.22f, 0.65f, 0.55f, 0, 0.25f);
        mural.fill(door + 0.2f, 0.95f, 0.65f, 1.05f, GLASS);
        mural.slant(door + 0.22f, 0.97f, 0.18f, 1, 0.4f, TRIM, 0.2f);
        mural.fill(door + 0.07f, 2.23f, 0.91f, 0.35f, GLASS);
        mural.disc(door + 0.91f, 1.05f, 0.04f, 0xFFD04D);
        for (int step = 1; step < 5; step++) {
            mural.wash(0, 0, House.WIDTH, 0.07f * step, 0, 0.07f);
        }
    }

    /** A shop window, with shelves of wares. */
    private void display(float x) {
        mural.fill(x, 0.65f, 3.35f, 2, 0xFFF3DC);
        mural.fill(x + 0.07f, 0.72f, 3.21f, 1.86f, 0x3D3F4D);
        boolean round = random.nextBoolean();
        for (int shelf = 0; shelf < 3; shelf++) {
            float y = 0.78f + 0.52f * shelf;
            for (int i = 0; i < 10; i++) {
                int color = WARES[random.nextInt(WARES.length)];
                if (round) {
                    mural.disc(x + 0.28f + 0.31f * i, y + 0.12f, random.nextFloat(0.1f, 0.14f), color);
                } else {
                    mural.fill(x + 0.18f + 0.31f * i, y, 0.21f, random.nextFloat(0.18f, 0.38f), color);
                }
            }
            mural.fill(x + 0.07f, y - 0.05f, 3.21f, 0.05f, 0xC99A62);
        }
        for (int pane = 0; pane < 3; pane++) {
            mural.slant(x + 0.12f + 1.1f * pane, 0.72f, 0.35f, 1.86f, 0.6f, 0xCFE8FF, 0.2f);
            mural.fill(x + 1.1f * pane, 0.7f, 0.06f, 1.9f, 0xFFF3DC);
            mural.wash(x + 0.08f + 1.1f * pane, 0.16f, 1, 0.36f, 0, 0.22f);
        }
    }

    private void cloth(float y, int color) {
        for (int stripe = 0; stripe < 17; stripe += 2) {
            mural.fill(0.3f * stripe, y - CLOTH_STEP / 2, 0.3f, CLOTH_STEP, color);
        }
    }

    private void tiles() {
        mural.fill(-0.3f, 0, 8, 7.5f, style.roofColor());
        for (int course = 0; course < 24; course++) {
            for (int tile = 0; tile < 26; tile++) {
                float x = 0.28f * tile + 0.14f * (course % 2);
                mural.wash(x, 0.3f * course, 0.26f, 0.3f, 0xFFE0B0, random.nextFloat(0.2f));
            }
            mural.wash(0, 0.3f * course, 7.4f, 0.05f, 0, 0.28f);
        }
    }
}
