package dev.kuiper.samples.common;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The suite's ship, built in code. It faces -Z. */
public final class ShipModel {
    private ShipModel() {}

    /** A hull with wings, a canopy and two engines. */
    public static Model build() {
        MeshBuilder hull = new MeshBuilder()
                .color(0xD9DEE6)
                .loft(List.of(
                        hexagon(0.05f, 0.03f, -0.1f, -3.6f),
                        hexagon(0.5f, 0.3f, 0, -1.4f),
                        hexagon(0.8f, 0.45f, 0, 0.8f),
                        hexagon(0.55f, 0.3f, 0, 2.1f)));
        MeshBuilder flames = new MeshBuilder();
        for (int side = -1; side <= 1; side += 2) {
            hull.transform(new Matrix4f().scaling(side, 1, 1))
                    .color(0xC4CAD4)
                    .loft(List.of(airfoil(0.5f, 0, -0.9f, 1.8f, 0.16f), airfoil(2.7f, -0.3f, 1.1f, 2.1f, 0.06f)))
                    .color(0xE8562A)
                    .loft(List.of(airfoil(2.7f, -0.3f, 1.1f, 2.1f, 0.06f), airfoil(3.1f, 0.25f, 1.8f, 2.4f, 0.03f)));
            Matrix4f engine = new Matrix4f().translation(side * 1.05f, 0.15f, 0).rotateX((float) Math.PI / 2);
            hull.transform(engine)
                    .color(0x4A5260)
                    .lathe(16, 0, 0, 0.3f, 0.1f, 0.42f, 0.7f, 0.42f, 2, 0.34f, 2.4f, 0, 2.3f);
            flames.transform(engine).lathe(16, 0.27f, 2.38f, 0.18f, 2.6f, 0, 2.9f);
        }
        Mesh canopy = new MeshBuilder()
                .transform(new Matrix4f().translation(0, 0.3f, -0.6f).scale(0.36f, 0.34f, 1.1f))
                .sphere(16, 1)
                .build();
        List<Model.Node> nodes = Stream.of("hull", "canopy", "flames")
                .map(name -> new Model.Node(name, -1, new Matrix4f()))
                .toList();
        return new Model(
                "ship",
                nodes,
                List.of(
                        new Model.Part(0, hull.build(), Material.of(Color.WHITE)),
                        new Model.Part(
                                1, canopy, Material.of(Color.of(0x123A5E)).withSpecular(1)),
                        new Model.Part(
                                2, flames.build(), Material.of(Color.BLACK).withGlow(Color.of(0x7FE3FF)))));
    }

    private static List<Vector3f> hexagon(float width, float height, float y, float z) {
        return List.of(
                new Vector3f(width, y, z),
                new Vector3f(width / 2, y + height, z),
                new Vector3f(-width / 2, y + height, z),
                new Vector3f(-width, y, z),
                new Vector3f(-width / 2, y - height, z),
                new Vector3f(width / 2, y - height, z));
    }

    private static List<Vector3f> airfoil(float x, float y, float front, float back, float thickness) {
        float middle = (front + back) / 2;
        return List.of(
                new Vector3f(x, y, front),
                new Vector3f(x, y + thickness, middle),
                new Vector3f(x, y, back),
                new Vector3f(x, y - thickness, middle));
    }
}
