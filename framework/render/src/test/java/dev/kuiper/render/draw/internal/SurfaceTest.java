package dev.kuiper.render.draw.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Texture;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a surface looks like, read from pixels. */
class SurfaceTest {
    private static final Lens LENS = Lens.of(0.1, 500);

    /** A square that fills the middle row of the picture, across which the texture's coordinate runs from 0 to 2. */
    private static Model square(Material material) {
        float[] positions = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0};
        float[] normals = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1};
        float[] uvs = {0, 0, 2, 0, 2, 1, 0, 1};
        return Model.of(
                "square",
                new Mesh(positions, normals, uvs, new int[] {-1, -1, -1, -1}, new int[] {0, 1, 2, 0, 2, 3}),
                material);
    }

    @ParameterizedTest
    @CsvSource({"REPEAT, RBRB", "MIRROR, RBBR", "CLAMP, RBBB"})
    void aTextureWrapsAsItSays(Texture.Wrap wrap, String expected) {
        Texture redAndBlue = new Texture("halves", 2, 1, new byte[] {-1, 0, 0, -1, 0, 0, -1, -1})
                .withSampling(new Texture.Sampling(wrap, wrap, false));
        Model square = square(Material.of(Color.WHITE).withSpecular(0).withTexture(redAndBlue));
        try (Studio studio = new Studio(1)) {
            int[] pixels = studio.shoot(64, 64, Culling.CPU, false, frame -> {
                        frame.lookThrough(
                                new FreeCamera(LENS, new Vector3d(0, 0, 1 / Math.tan(LENS.fovY() / 2)), 0, 0));
                        frame.draw(square, new Matrix4f());
                    })
                    .pixels;

            assertThat(IntStream.of(14, 18, 34, 62)
                            .map(x -> pixels[32 * 64 + x])
                            .mapToObj(rgb -> (rgb & 0xFF) < 20 ? "R" : (rgb >> 16 & 0xFF) < 20 ? "B" : "blend")
                            .collect(Collectors.joining()))
                    .isEqualTo(expected);
        }
    }

    @Test
    void aCoarseLevelIsNotShadedByTheFinerOneInTheShadowMap() {
        Model ball = Model.of(
                "ball",
                new MeshBuilder().sphere(96, 1).build(),
                Material.of(Color.WHITE).withSpecular(0));
        Lighting.Light dark = new Lighting.Light(new Vector3f(0, -1, 0), new Vector3f());
        Lighting fromBehindTheEye = new Lighting(
                new Lighting.Light(new Vector3f(0, -0.1f, -1), new Vector3f(1)), dark, dark, new Vector3f());
        try (Studio studio = new Studio(1)) {
            Field field = studio.field(List.of(ball), 1, Layout.PLAIN);
            Function<Boolean, Studio.Shot> shoot = shadows -> studio.shoot(96, 96, Culling.CPU, false, frame -> {
                frame.lookThrough(new FreeCamera(LENS, new Vector3d(0, 0, 4), 0, 0));
                frame.light(fromBehindTheEye);
                if (shadows) {
                    frame.shadows(new Vector3d(), 4);
                }
                frame.draw(field);
            });
            Studio.Shot unshadowed = shoot.apply(false);

            assertThat(shoot.apply(true).differingFrom(unshadowed, 40)).isZero();
        }
    }
}
