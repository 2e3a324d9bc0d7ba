package dev.kuiper.samples.maze;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Joint;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A plan as it is drawn: one field for each kind of piece, outlined by the boxes that the ball collides with. */
final class Masonry {
    private static final Color OUTLINE = Color.of(0x2B8CFF);
    private static final float OUTLINE_REACH = 50;
    private static final int PLAIN = 0xFFFFFF;
    private static final int TOUCHED = 0xFF5A48;

    /** Where each kind of piece stands. An instance's id is the index of its post. */
    private final Map<Piece, int[]> posts = new EnumMap<>(Piece.class);

    private final Map<Piece, Field> fields = new EnumMap<>(Piece.class);
    private final List<Solid> red = new ArrayList<>();

    Masonry(Stage stage, Plan plan) {
        Model wall = stage.load("maze-wall.gltf");
        Vector3f position = new Vector3f();
        for (Piece piece : Piece.values()) {
            Model model =
                    switch (piece) {
                        case PILLAR -> stage.load("maze-pillar.gltf");
                        case SOUTH_WALL, WEST_WALL -> wall;
                        case PLINTH -> plinth();
                        case GOAL -> stage.load("maze-goal.gltf");
                    };
            Quaternionf rotation = piece == Piece.WEST_WALL ? new Quaternionf(0, 1, 0, 1) : new Quaternionf();
            int[] at = plan.posts(piece);
            Field field = stage.field(List.of(model), at.length);
            for (int id = 0; id < at.length; id++) {
                position.set(plan.x(at[id]) + piece.east, 0, plan.z(at[id]) + piece.south);
                field.place(id, 0, position, rotation, 1);
            }
            field.outline(Outline.BOX, OUTLINE);
            field.outlineWithin(OUTLINE_REACH);
            fields.put(piece, field);
            posts.put(piece, at);
        }
    }

    private static Model plinth() {
        MeshBuilder stone = new MeshBuilder()
                .color(0xD0BA96)
                .box(-1.2f, 0, -1.2f, 1.2f, 0.18f, 1.2f)
                .color(0xEAD9B8)
                .box(-1.1f, 0.1f, -1.1f, 1.1f, 0.8f, 1.1f)
                .color(0xF0E6D2)
                .box(-1.2f, 0.74f, -1.2f, 1.2f, 0.9f, 1.2f);
        return Model.of("plinth", stone.build(), Material.of(Color.WHITE).withSpecular(0));
    }

    /** Turns these red, and all others plain. Only the blocks of instances that change are uploaded again. */
    void redden(List<Solid> touched) {
        if (!touched.equals(red)) {
            red.forEach(solid -> tint(solid, PLAIN));
            red.clear();
            red.addAll(touched);
            red.forEach(solid -> tint(solid, TOUCHED));
        }
    }

    private void tint(Solid solid, int rgb) {
        int id = Arrays.binarySearch(requireNonNull(posts.get(solid.piece())), solid.post());
        requireNonNull(fields.get(solid.piece())).tint(id, rgb);
    }

    /** The joint of the gem above the goal. */
    Joint beacon() {
        return requireNonNull(fields.get(Piece.GOAL)).pose(0).joint("beacon");
    }

    void draw(Frame frame) {
        fields.values().forEach(frame::draw);
    }
}
