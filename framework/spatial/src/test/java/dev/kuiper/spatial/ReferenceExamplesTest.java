package dev.kuiper.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Containment;
import dev.kuiper.spatial.bounds.DepthRange;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.OrientedBox;
import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.collision.Contact;
import dev.kuiper.spatial.collision.Grid;
import dev.kuiper.spatial.collision.Hit;
import dev.kuiper.spatial.collision.PlacedMeshes;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.Sweep;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.Occluder;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The examples of docs/spatial.md and docs/collision-meshes.md. */
class ReferenceExamplesTest {
    @Test
    void volumes() {
        Sphere hull = Sphere.around(new float[] {-2, 0, 0, 2, 0, 0, 0, 1, 0});
        Box block = Box.between(4, 1, 1, -4, -1, -1);
        Matrix4f pose = new Matrix4f().translation(0, 0, -20).rotateY(0.8f);

        Sphere placed = Sphere.EMPTY.merge(hull.transform(pose));
        Box loose = block.transform(pose);
        OrientedBox tight = OrientedBox.of(block, pose);
        Containment held = loose.classify(placed);
        OptionalDouble distance = new Ray(new Vector3d(), new Vector3d(0, 0, -1)).distanceTo(placed);

        assertThat(placed.radius()).isCloseTo(2, within(1e-5f));
        assertThat(tight.volume()).isLessThan(loose.volume());
        assertThat(held).isEqualTo(Containment.INTERSECTS);
        assertThat(distance).hasValueCloseTo(18.0, within(1e-5));
    }

    @Test
    void culling() {
        Matrix4f viewProjection =
                new Matrix4f().perspective(1, 1.5f, 0.1f, 1000).lookAt(0, 0, 5, 0, 0, 0, 0, 1, 0);
        Frustum frustum = Frustum.of(viewProjection, DepthRange.MINUS_ONE_TO_ONE);

        Spheres spheres = new Spheres(2);
        spheres.set(0, 0, 0, 50, 1);
        spheres.set(1, 0, 0, -50, 1);
        Culler culler = Culler.simd(spheres);
        int[] ids = new int[spheres.count()];
        int visible = culler.cull(frustum, ids);

        assertThat(visible).isEqualTo(1);
        assertThat(ids[0]).isEqualTo(1);
    }

    @Test
    void occlusion() {
        float[] corners = {-4, -3, 0, 4, -3, 0, 4, 3, 0, -4, 3, 0};
        Occluder wall = Occluder.of(corners, new int[] {0, 1, 2, 0, 2, 3}, false);
        Matrix4f toClip = new Matrix4f().perspective(1, 1.5f, 1000, 0.1f, true).translate(0, 0, -10);

        OcclusionBuffer buffer = OcclusionBuffer.simd(320, 180);
        buffer.draw(wall, toClip);
        boolean visible = buffer.mayBeVisible(-1, -1, -6, 1, 1, -4, toClip);

        assertThat(visible).isFalse();
    }

    @Test
    void collision() {
        Box wall = new Box(3, -9, -9, 4, 9, 9);
        Vector3d position = new Vector3d();
        Sweep step = new Sweep(position, 1, new Vector3d(4, 0, 4));
        Optional<Contact> contact = step.against(wall);
        step.slide(List.of(wall), position);

        assertThat(contact.orElseThrow().time()).isEqualTo(0.5);
        assertThat(contact.orElseThrow().normal().distance(-1, 0, 0)).isZero();
        assertThat(position.distance(2, 0, 4)).isLessThan(1e-5);
    }

    @Test
    void gridQueries() {
        Spheres rocks = new Spheres(1);
        rocks.set(0, 10, 0, 0, 2);
        Grid grid = Grid.wrapping(rocks, 400);
        Optional<Hit> hit = grid.firstHit(new Vector3d(397, 0, 0), new Vector3d(20, 0, 0), 1);

        assertThat(hit).contains(new Hit(0, 0.5, new Vector3d(-1, 0, 0)));
    }

    @Test
    void exactContact() {
        TriangleTree sail = TriangleTree.of(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, 2});
        Matrix4d ahead = new Matrix4d().translation(-1, -1, -5).scale(4);
        Optional<Touch> touch = sail.sweep(new Matrix4d(), new Vector3d(0, 0, -1000), sail, ahead);

        assertThat(touch.orElseThrow().time()).isCloseTo(0.005, within(1e-12));
        assertThat(touch.orElseThrow().point().z()).isCloseTo(-5, within(1e-9));
        assertThat(touch.orElseThrow().normal()).isEqualTo(new Vector3d(0, 0, 1));
    }

    @Test
    void raysAndLevels() {
        TriangleTree sail = TriangleTree.of(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, 2});
        PlacedMeshes level = PlacedMeshes.of(
                List.of(sail, sail),
                List.of(
                        new Matrix4d().translation(-1, -1, -9).scale(4),
                        new Matrix4d().translation(-1, -1, -5).scale(4)));
        Camera camera = new FreeCamera(Lens.of(0.1, 1000), new Vector3d(), 0, 0);
        Ray crosshair = camera.rayThrough(640, 360, 1280, 720);
        Optional<RayHit> hit = level.castRay(crosshair, 100);
        boolean blocked = level.touches(crosshair, 4);

        assertThat(hit).contains(new RayHit(1, 0, 5, new Vector3d(0, 0, -5), new Vector3d(0, 0, 1)));
        assertThat(blocked).isFalse();
    }

    @Test
    void cameras() {
        FreeCamera camera = new FreeCamera(Lens.of(0.1, 1000), new Vector3d(), 0, 0);
        camera.beginStep().turn(Math.PI / 2, 0).move(0, 0, 1, 3);
        Vector3d shown = camera.placement().positionAt(0.5, new Vector3d());

        assertThat(shown.distance(-1.5, 0, 0)).isLessThan(1e-12);
    }

    @Test
    void everyExampleOfThePageIsHere() throws IOException {
        String source = Files.readString(Path.of("src/test/java/dev/kuiper/spatial/ReferenceExamplesTest.java"));
        List<String> examples = Pattern.compile("(?s)```java(.*?)```")
                .matcher(Files.readString(Path.of("../../docs/spatial.md"))
                        + Files.readString(Path.of("../../docs/collision-meshes.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(examples).isNotEmpty().allSatisfy(example -> assertThat(source)
                .containsIgnoringWhitespaces(example));
    }
}
