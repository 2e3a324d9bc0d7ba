package dev.kuiper.render.draw.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pbr;
import dev.kuiper.render.model.Texture;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads what each feature of a material does from the pixels of squares that face the camera. */
class MaterialsTest {
    private static final int SIDE = 64;
    private static final Lens LENS = Lens.of(0.1, 500);
    private static final Color RED = new Color(1, 0, 0);
    private static final Lighting.Light DARK = new Lighting.Light(new Vector3f(0, -1, 0), new Vector3f());

    private static final Mesh SQUARE = new Mesh(
            new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0},
            new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
            new float[] {0, 1, 1, 1, 1, 0, 0, 0},
            new int[] {-1, -1, -1, -1},
            new int[] {0, 1, 2, 0, 2, 3});

    private final Studio studio = new Studio(1);
    private Lighting lighting = lightFrom(0, 0, 1);
    private Sky sky = new Sky(Color.BLACK, Color.BLACK);

    @AfterEach
    void close() {
        studio.close();
    }

    private static Lighting lightFrom(float x, float y, float z) {
        return new Lighting(
                new Lighting.Light(new Vector3f(-x, -y, -z).normalize(), new Vector3f(1)), DARK, DARK, new Vector3f());
    }

    /** One row of {@code 0xAARRGGBB} texels. */
    private static Texture row(int... texels) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * texels.length);
        IntStream.of(texels).forEach(argb -> bytes.putInt(Integer.rotateLeft(argb, 8)));
        return new Texture("row", texels.length, 1, bytes.array())
                .withSampling(new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, false));
    }

    private static Material unlit(Color color, Texture texture, float opacity, boolean blended) {
        return new Material(color, texture, null, Color.BLACK, 0, 0, false, null, opacity, blended, true, null);
    }

    private static Material matte(Pbr pbr) {
        return Material.of(Color.WHITE).withPbr(pbr);
    }

    /** The linear colours in the left and the right half of some squares, of which the first is the farthest. */
    private List<Vector3f> halves(Mesh mesh, Material... layers) {
        int[] pixels = studio.shoot(SIDE, SIDE, Culling.CPU, false, frame -> {
                    frame.lookThrough(new FreeCamera(LENS, new Vector3d(0, 0, 1 / Math.tan(LENS.fovY() / 2)), 0, 0));
                    frame.light(lighting);
                    frame.sky(sky);
                    for (int i = layers.length - 1; i >= 0; i--) {
                        frame.draw(Model.of("layer", mesh, layers[i]), new Matrix4f().translation(0, 0, 0.01f * i));
                    }
                })
                .pixels;
        return IntStream.of(16, 48)
                .mapToObj(x -> Color.of(pixels[16 * SIDE + x] & 0xFFFFFF))
                .map(color -> new Vector3f(color.red(), color.green(), color.blue()))
                .toList();
    }

    private static void assertNear(Vector3f actual, float red, float green, float blue) {
        assertThat(actual.distance(red, green, blue))
                .as("%s, %s, %s", actual.x, actual.y, actual.z)
                .isLessThan(0.02f);
    }

    @Test
    void anUnlitMaterialShowsItsColourInTheDark() {
        lighting = new Lighting(DARK, DARK, DARK, new Vector3f());

        assertNear(
                halves(SQUARE, unlit(new Color(0.2f, 0.5f, 0.8f), null, 1, false))
                        .get(0),
                0.2f,
                0.5f,
                0.8f);
    }

    @Test
    void oneBlendedLayerIsExactAndASolidPixelOfItHidesWhatIsBehind() {
        Material white = unlit(Color.WHITE, null, 1, false);
        Material green = unlit(new Color(0, 1, 0), null, 0.5f, true);
        Material fading = unlit(RED, row(0x40FFFFFF, 0xFFFFFFFF), 1, true);

        assertNear(halves(SQUARE, white, fading).get(0), 1, 0.75f, 0.75f);
        assertNear(halves(SQUARE, white, green, fading).get(1), 1, 0, 0);
        assertNear(halves(SQUARE, green, white).get(0), 1, 1, 1);
        assertNear(halves(SQUARE, white, green, green).get(0), 0.25f, 1, 0.25f);
    }

    @Test
    void aMaskCountsTheOpacity() {
        Material mask = new Material(
                RED, row(0x90FFFFFF, 0xFFFFFFFF), null, Color.BLACK, 0, 0.5f, false, null, 0.6f, false, true, null);
        lighting = new Lighting(DARK, DARK, DARK, new Vector3f());

        assertNear(halves(SQUARE, mask).get(0), 0, 0, 0);
        assertNear(halves(SQUARE, mask).get(1), 1, 0, 0);
    }

    @Test
    void aGlowMapIsSrgbAndMayTakeTheSecondCoordinates() {
        lighting = new Lighting(DARK, DARK, DARK, new Vector3f());
        Mesh reversed = SQUARE.withSecondUvs(new float[] {1, 1, 0, 1, 0, 0, 1, 0});
        Function<Texture, Material> glowing =
                map -> new Material(Color.BLACK, null, null, Color.WHITE, 0, 0, false, map, 1, false, false, null);
        Texture map = row(0xFFBC0000, 0xFF0000BC);

        assertNear(halves(reversed, glowing.apply(map)).get(0), 0.5f, 0, 0);
        assertNear(halves(reversed, glowing.apply(map.onSecondUvs())).get(0), 0, 0, 0.5f);
    }

    /** Red tilts the normal along u, and green up the picture, also where the coordinates are mirrored. */
    @ParameterizedTest
    @CsvSource({
        "FFDA80DA, FF2580DA, 1, 0, 0",
        "FF80DADA, FF8025DA, 0, 1, 0",
        "FFDA80DA, FF2580DA, -1, 0, 1",
        "FF80DADA, FF8025DA, 0, 1, 1"
    })
    void aNormalMapTiltsTowardsTheLight(String first, String second, float x, float y, int mirrored) {
        lighting = lightFrom(x, y, 1);
        Texture map = row(Integer.parseUnsignedInt(first, 16), Integer.parseUnsignedInt(second, 16));
        Mesh mesh = SQUARE.withSecondUvs(new float[] {1, 1, 0, 1, 0, 0, 1, 0});
        List<Vector3f> seen =
                halves(mesh, matte(new Pbr(0, 1, null, mirrored == 1 ? map.onSecondUvs() : map, 1, null, 1)));

        assertThat(seen.get(mirrored).x).isGreaterThan(0.9f);
        assertThat(seen.get(1 - mirrored).x).isLessThan(0.05f);
    }

    @Test
    void metalMirrorsTheSkyInItsOwnColourAndItsMapIsLinear() {
        lighting = new Lighting(DARK, DARK, DARK, new Vector3f());
        sky = new Sky(Color.WHITE, Color.WHITE);
        Pbr halfAndWhole = new Pbr(1, 0, row(0xFF000080, 0xFF0000FF), null, 1, null, 1);
        List<Vector3f> seen = halves(SQUARE, Material.of(RED).withPbr(halfAndWhole));

        assertNear(seen.get(0), 0.52f, 0.02f, 0.02f);
        assertNear(seen.get(1), 1, 0, 0);
    }

    @Test
    void occlusionDimsTheLightFromAllAroundAndNotTheKeyLight() {
        Material occluded = matte(new Pbr(0, 1, null, null, 1, row(0xFF000000, 0xFFFF0000), 0.5f));
        List<Vector3f> keyLit = halves(SQUARE, occluded);
        lighting = new Lighting(DARK, DARK, DARK, new Vector3f(1));
        List<Vector3f> ambient = halves(SQUARE, occluded);

        assertThat(keyLit.get(0).x).isCloseTo(keyLit.get(1).x, within(0.01f));
        assertThat(ambient.get(0).x / ambient.get(1).x).isCloseTo(0.5f, within(0.02f));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void manyBlendedLayersGiveOnePictureInEveryModeAndHideNothing(int samples) {
        try (Studio own = new Studio(samples)) {
            Mesh cube = new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build();
            Field field = own.field(
                    List.of(
                            Model.of(
                                    "glass",
                                    cube,
                                    Material.of(Color.WHITE).withBlending(0.3f).withTwoSided(true)),
                            Model.of("stone", cube, Material.of(Color.WHITE))),
                    3000,
                    Layout.PLAIN);
            Random random = new Random(1);
            for (int id = 0; id < field.count(); id++) {
                field.place(
                        id,
                        id % 10 == 9 ? 1 : 0,
                        new Vector3f(random.nextFloat(-40, 40), random.nextFloat(-20, 20), random.nextFloat(-90, 30)),
                        new Quaternionf().rotationXYZ(id, 2f * id, 0),
                        1.5f);
                field.tint(id, random.nextInt(1 << 24));
            }
            Consumer<Frame> scene = frame -> {
                frame.shadows(new Vector3d(0, 0, -20), 20);
                frame.draw(field);
            };
            Studio.Shot all = own.shoot(161, 91, Culling.OFF, false, scene);

            assertThat(all.passes).contains("blending");
            for (CullingTechnique technique : Techniques.BUILT_IN) {
                assertThat(own.shoot(161, 91, technique, false, scene).differingFrom(all))
                        .as(technique.name())
                        .isLessThanOrEqualTo(1);
            }
        }
    }

    /** The first frame has no glass, so that its depth is transient. The others change the size, the mode and the passes. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aWallHidesTheGlassBehindItWhateverCameBefore(int samples) {
        Model wall = Model.of("wall", SQUARE, unlit(Color.WHITE, null, 1, false));
        Model glass = Model.of("glass", SQUARE, unlit(RED, null, 0.5f, true));
        Consumer<Frame> bare = frame -> frame.draw(wall, new Matrix4f().translation(1, 0, -3));
        Consumer<Frame> glazed = bare.andThen(
                frame -> frame.draw(glass, new Matrix4f().translation(0, 0, -4).scale(3)));
        try (Studio own = new Studio(samples)) {
            own.shoot(SIDE, SIDE, Culling.CPU, false, bare);
            for (int side : new int[] {SIDE, SIDE + 9}) {
                for (CullingTechnique technique :
                        List.of(Techniques.of(Culling.CPU), Techniques.of(Culling.OCCLUSION))) {
                    for (int variant = 0; variant < 3; variant++) {
                        Consumer<Frame> scene = variant == 1
                                ? glazed.andThen(frame -> frame.afterScene("nothing", (commands, images) -> {}))
                                : glazed;
                        int[] pixels = own.shoot(side, side, technique, variant == 2, scene).pixels;

                        assertThat(pixels[(side / 2 + 3) * side + 3 * side / 4] & 0xFFFFFF)
                                .isEqualTo(0xFFFFFF);
                        assertThat(pixels[(side / 2 + 3) * side + side / 4] >> 16 & 0xFF)
                                .isCloseTo(0xBC, within(1));
                    }
                }
            }
        }
    }

    @Test
    void glassThatIsCulledCostsNoPass() {
        Model glass = Model.of("glass", SQUARE, unlit(RED, null, 0.5f, true));

        assertThat(studio.shoot(
                                SIDE,
                                SIDE,
                                Culling.CPU,
                                false,
                                frame -> frame.draw(glass, new Matrix4f().translation(0, 0, 9)))
                        .passes)
                .doesNotContain("blending");
    }

    @Test
    void aNormalOfNoLengthStillTakesTheAmbientLight() {
        lighting = new Lighting(DARK, DARK, DARK, new Vector3f(1));
        Mesh flattened = new Mesh(SQUARE.positions(), new float[12], SQUARE.uvs(), SQUARE.colors(), SQUARE.indices());

        assertThat(halves(flattened, Material.of(RED).withPbr(Pbr.of(0, 1))).get(0).x)
                .isCloseTo(0.96f, within(0.02f));
    }
}
