package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import java.util.List;
import org.joml.Vector3f;

/** A square house with a shop on every side, so that a quarter turn makes it look like another. */
final class House {
    static final float WIDTH = 6;

    /**
     * A kind of house.
     *
     * @param storeys those above the shop
     * @param rise from the eaves to the ridge
     * @param gabled whether the roof has two slopes, and not four
     * @param firstShop which of the shops its first side has
     */
    record Style(
            String name,
            int storeys,
            float rise,
            int roofColor,
            boolean gabled,
            boolean timbered,
            boolean shuttered,
            int firstShop) {
        float eaves() {
            return Facades.SHOP_HEIGHT + storeys * Facades.STOREY;
        }
    }

    static final List<Style> STYLES = List.of(
            new Style("timbered house", 2, 4, 0xA8452E, true, true, false, 0),
            new Style("villa", 2, 2.2f, 0xD06A3C, false, false, true, 4),
            new Style("merchant's house", 3, 3.4f, 0x5C6A80, true, false, false, 7),
            new Style("cottage", 1, 3.2f, 0xBC5636, true, false, true, 2));

    private static final float HALF = WIDTH / 2;

    /** The thickness of roofs and awnings, and so the error of the level that has them as single sheets. */
    private static final float THICKNESS = 0.18f;

    /** The width of the chimney and the drop of an awning, and so the error of the level without them. */
    private static final float ORNAMENT = 0.55f;

    private static final int WHITE = 0xFFFFFF;

    private final TexturedMesh mesh = new TexturedMesh();
    private final Style style;
    private final int level;

    private House(Style style, int level) {
        this.style = style;
        this.level = level;
    }

    static Model build(Style style) {
        Mesh mesh = new House(style, 0)
                .mesh()
                .withLevel(new House(style, 1).mesh(), THICKNESS)
                .withLevel(new House(style, 2).mesh(), ORNAMENT);
        return Model.of(
                style.name(), mesh, Material.of(Color.WHITE).withSpecular(0).withTexture(Facades.paint(style)));
    }

    /** The walls are the same at every level, so a house hides as much from afar as from nearby. */
    private Mesh mesh() {
        for (int side = 0; side < 4; side++) {
            mesh.turn(side);
            boolean gable = style.gabled() && side % 2 == 0;
            wall(side, gable);
            if (!gable) {
                roof();
            }
            if (level < 2 && side != style.firstShop() % 4) {
                awning(side);
            }
            if (level < 2) {
                chimney(side);
            }
        }
        return mesh.build();
    }

    private void wall(int side, boolean gable) {
        float top = style.eaves();
        List<Vector3f> corners = List.of(
                new Vector3f(-HALF, top, HALF),
                new Vector3f(-HALF, 0, HALF),
                new Vector3f(HALF, 0, HALF),
                new Vector3f(HALF, top, HALF),
                new Vector3f(0, top + style.rise(), HALF));
        mesh.face(corners.subList(0, gable ? 5 : 4), WHITE, p -> side * WIDTH + HALF + p.x, p -> p.y);
    }

    private void roof() {
        float out = HALF + (level < 2 ? 0.35f : 0);
        float ridge = style.eaves() + style.rise() + (level == 0 ? THICKNESS : 0);
        float edge = ridge - style.rise() * out / HALF;
        List<Vector3f> corners = List.of(
                new Vector3f(-out, edge, out),
                new Vector3f(out, edge, out),
                new Vector3f(style.gabled() ? out : 0, ridge, 0),
                new Vector3f(-out, ridge, 0));
        List<Vector3f> slope = corners.subList(0, style.gabled() ? 4 : 3);
        mesh.face(slope, WHITE, p -> Facades.SPARE_X + 3.6f + p.x, p -> Facades.ROOF_Y + 1.5f * (out - p.z));
        if (level == 0) {
            int boards = style.timbered() ? 0x7A5238 : 0xF4EEE2;
            mesh.underside(slope, THICKNESS, boards, p -> Facades.SPARE_X + 3, p -> Facades.WHITE_Y);
        }
    }

    private void awning(int side) {
        List<Vector3f> cloth = List.of(
                new Vector3f(-2.55f, 3.05f - ORNAMENT, HALF + 1),
                new Vector3f(2.55f, 3.05f - ORNAMENT, HALF + 1),
                new Vector3f(2.55f, 3.05f, HALF - 0.02f),
                new Vector3f(-2.55f, 3.05f, HALF - 0.02f));
        TexturedMesh.Axis across = p -> Facades.SPARE_X + 2.55f + p.x;
        TexturedMesh.Axis stripes = p -> Facades.CLOTH_Y + side * Facades.CLOTH_STEP;
        mesh.face(cloth, WHITE, across, stripes);
        if (level == 0) {
            mesh.underside(cloth, THICKNESS, WHITE, across, stripes);
        }
    }

    /** One side of the chimney, and with the first its top. */
    private void chimney(int side) {
        float half = ORNAMENT / 2;
        float top = style.eaves() + style.rise() + 0.7f;
        float bottom = top - 1.5f;
        plain(
                0xB8705A,
                new Vector3f(-half, bottom, half),
                new Vector3f(half, bottom, half),
                new Vector3f(half, top, half),
                new Vector3f(-half, top, half));
        if (side == 0) {
            plain(
                    0x4A3C38,
                    new Vector3f(-half, top, half),
                    new Vector3f(half, top, half),
                    new Vector3f(half, top, -half),
                    new Vector3f(-half, top, -half));
        }
    }

    private void plain(int rgb, Vector3f... corners) {
        mesh.face(List.of(corners), rgb, p -> Facades.SPARE_X + 3, p -> Facades.WHITE_Y);
    }
}
