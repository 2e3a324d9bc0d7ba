package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the file to the picture: nodes of every awkward kind far from the origin, against their vertices baked at it. */
class FarLevelTest {
    private static final int SHAPES = 30;
    private static final double TURN = 0.7;

    /** A tetrahedron with no symmetry, so that mirroring shows. */
    private static final List<Vector3d> SHAPE = IntStream.of(0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2)
            .mapToObj(List.of(
                    new Vector3d(), new Vector3d(1.5, 0, 0), new Vector3d(0, 0, 0.9), new Vector3d(0.2, 2, 0.1))::get)
            .toList();

    @TempDir
    Path folder;

    @Test
    void mirroredStretchedAndShearedNodesFiftyKilometresOutLookAsTheyDoBakedAtTheOrigin() throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        List<String> nodes = new ArrayList<>();
        List<Vector3d> baked = new ArrayList<>();
        for (int i = 0; i < SHAPES; i++) {
            double[] place = {random.nextDouble(-8, 8), random.nextDouble(-5, 3), random.nextDouble(-14, -8)};
            double[] scale = {i % 2 == 0 ? -2 : 1.5, random.nextDouble(0.5, 2), 1};
            Quaterniond turn = new Quaterniond().rotateXYZ(random.nextDouble(6), random.nextDouble(6), 0);
            // A turned child of a stretched node is sheared.
            nodes.add("{\"translation\": %s, \"scale\": %s, \"children\": [%d]}"
                    .formatted(Arrays.toString(place), Arrays.toString(scale), 2 * i + 1));
            nodes.add("{\"mesh\": 0, \"rotation\": %s}".formatted(text(turn)));

            Matrix4d world = new Matrix4d()
                    .rotateY(TURN)
                    .translate(new Vector3d(place))
                    .scale(new Vector3d(scale))
                    .rotate(turn);
            List<Vector3d> corners = new ArrayList<>();
            SHAPE.forEach(corner -> corners.add(world.transformPosition(corner, new Vector3d())));
            if (world.determinant() < 0) {
                Collections.reverse(corners);
            }
            baked.addAll(corners);
        }
        String turned = text(new Quaterniond().rotateY(TURN));
        List<Integer> children =
                IntStream.rangeClosed(0, SHAPES).map(i -> 2 * i).boxed().toList();
        nodes.add("{\"camera\": 0}");
        nodes.add("{\"translation\": [50000.123, 300.7, -35000.456], \"rotation\": %s, \"children\": %s}"
                .formatted(turned, children));

        Picture far = picture("far", SHAPE, nodes, List.of(nodes.size() - 1));
        Picture near = picture(
                "baked",
                baked,
                List.of("{\"mesh\": 0}", "{\"camera\": 0, \"rotation\": " + turned + "}"),
                List.of(0, 1));

        assertThat(Pictures.count(near, rgb -> rgb >> 16 > 2 * (rgb & 255)))
                .as("orange pixels")
                .isGreaterThan(3_000);
        Pictures.assertAlike("far-level", far, near);
    }

    private static String text(Quaterniond turn) {
        return List.of(turn.x, turn.y, turn.z, turn.w).toString();
    }

    /** Of a glTF file with one mesh and one camera. */
    private Picture picture(String name, List<Vector3d> corners, List<String> nodes, List<Integer> roots)
            throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(12 * corners.size()).order(ByteOrder.LITTLE_ENDIAN);
        corners.forEach(
                at -> bytes.putFloat((float) at.x).putFloat((float) at.y).putFloat((float) at.z));
        String gltf = """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": %s}], "nodes": [%s],
                 "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.8, 0.2, 0.02, 1]}}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": %s, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": %4$s}],
                 "buffers": [{"byteLength": %4$s, "uri": "data:;base64,%5$s"}]}
                """.formatted(
                        roots,
                        String.join(", ", nodes),
                        corners.size(),
                        bytes.capacity(),
                        Base64.getEncoder().encodeToString(bytes.array()));
        Path level = Files.writeString(folder.resolve(name + ".gltf"), gltf);
        Path png = folder.resolve(name + ".png");
        Cli.run(Freecam.ENTRY, "--scene", level, "--size", "320x180", "--frames", 1, "--screenshot", png)
                .succeeded();
        return Pictures.read(png);
    }
}
