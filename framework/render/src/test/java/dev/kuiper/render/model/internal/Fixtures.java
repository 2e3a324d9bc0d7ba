package dev.kuiper.render.model.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.internal.formats.ModelFormat;
import dev.kuiper.render.model.internal.source.FileSource;
import dev.kuiper.render.model.internal.source.ParseGuard;
import dev.kuiper.render.model.internal.source.Purpose;
import dev.kuiper.spatial.bounds.Box;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Tiny models, written by the tests. Each holds the triangle (0, 0, 0), (2, 0, 0), (0, 3, 0). */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer comes from ByteBuffer.allocate.
final class Fixtures {
    static final Box TRIANGLE = new Box(0, 0, 0, 2, 3, 0);

    static final String OBJ = "o plate\nv 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

    static final String STL = """
            solid plate
              facet normal 0 0 0
                outer loop
                  vertex 0 0 0
                  vertex 2 0 0
                  vertex 0 3 0
                endloop
              endfacet
            endsolid plate
            """;

    static final String PLY = """
            ply
            format ascii 1.0
            element vertex 3
            property float x
            property float y
            property float z
            element face 1
            property list uchar int vertex_indices
            end_header
            0 0 0
            2 0 0
            0 3 0
            3 0 1 2
            """;

    static final String X = """
            xof 0303txt 0032
            Frame plate {
              Mesh {
                3;
                0;0;0;, 2;0;0;, 0;3;0;;
                1;
                3;0,1,2;;
              }
            }
            """;

    /** In centimetres. */
    static final String FBX = """
            ; FBX 7.4.0 project file
            FBXHeaderExtension: {
              FBXVersion: 7400
            }
            GlobalSettings: {
              Properties70: {
                P: "UnitScaleFactor", "double", "Number", "",1
              }
            }
            Objects: {
              Geometry: 1, "Geometry::", "Mesh" {
                Vertices: *9 {
                  a: 0,0,0,200,0,0,0,300,0
                }
                PolygonVertexIndex: *3 {
                  a: 0,1,-3
                }
              }
              Model: 2, "Model::plate", "Mesh" {
                Version: 232
              }
            }
            Connections: {
              C: "OO",2,0
              C: "OO",1,2
            }
            """;

    /** In half metres, with Z up. */
    static final String DAE = """
            <?xml version="1.0"?>
            <COLLADA version="1.4.1">
              <asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>
              <library_geometries><geometry id="g"><mesh>
                <source id="p"><float_array id="a" count="9">0 0 0 4 0 0 0 0 6</float_array>
                  <technique_common><accessor source="#a" count="3" stride="3">
                    <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
                  </accessor></technique_common></source>
                <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
                <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
              </mesh></geometry></library_geometries>
              <library_visual_scenes><visual_scene id="s">
                <node id="n" name="plate"><instance_geometry url="#g"/></node>
              </visual_scene></library_visual_scenes>
              <scene><instance_visual_scene url="#s"/></scene>
            </COLLADA>
            """;

    private Fixtures() {}

    /** A file of each kind, by name. */
    static Map<String, byte[]> all() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("text.obj", OBJ.getBytes(UTF_8));
        files.put("text.stl", STL.getBytes(UTF_8));
        files.put("text.ply", PLY.getBytes(UTF_8));
        files.put("text.x", X.getBytes(UTF_8));
        files.put("text.fbx", FBX.getBytes(UTF_8));
        files.put("text.dae", DAE.getBytes(UTF_8));
        files.put("text.gltf", new GltfFixture().text().getBytes(UTF_8));
        files.put("binary.glb", new GltfFixture().glb());
        byte[] corners = floats(0, 0, 0, 2, 0, 0, 0, 3, 0);
        files.put(
                "binary.stl",
                bytes(134)
                        .put("solid".getBytes(UTF_8))
                        .putInt(80, 1)
                        .put(96, corners)
                        .array());
        byte[] header = PLY.substring(0, PLY.indexOf("0 0 0"))
                .replace("ascii", "binary_little_endian")
                .getBytes(UTF_8);
        files.put(
                "binary.ply",
                bytes(header.length + 49)
                        .put(header)
                        .put(corners)
                        .put((byte) 3)
                        .putInt(0)
                        .putInt(1)
                        .putInt(2)
                        .array());
        return files;
    }

    static ByteBuffer bytes(int count) {
        return ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] floats(float... values) {
        ByteBuffer bytes = bytes(4 * values.length);
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }

    /** A TGA image of one row of {@code 0xAARRGGBB} pixels. */
    static byte[] image(int... pixels) {
        ByteBuffer bytes = bytes(18 + 4 * pixels.length).put(2, (byte) 2).putShort(12, (short) pixels.length);
        bytes.putShort(14, (short) 1)
                .put(16, (byte) 32)
                .position(18)
                .asIntBuffer()
                .put(pixels);
        return bytes.array();
    }

    static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path write(Path file, String text) {
        return write(file, text.getBytes(UTF_8));
    }

    /** Reads in this JVM, which is quick, but only for files that are known not to crash a native decoder. */
    static Model read(Path file, Consumer<String> warnings) {
        return ModelFormat.read(new FileSource(file), Purpose.MODEL, warnings, ParseGuard.NONE)
                .model();
    }

    static Model read(Path file) {
        List<String> warnings = new ArrayList<>();
        Model model = read(file, warnings::add);
        assertThat(warnings).isEmpty();
        return model;
    }

    static void assertBox(Model model, Box expected) {
        assertThat(corners(model.box())).containsExactly(corners(expected), within(1e-5f));
    }

    private static float[] corners(Box box) {
        return new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
    }
}
