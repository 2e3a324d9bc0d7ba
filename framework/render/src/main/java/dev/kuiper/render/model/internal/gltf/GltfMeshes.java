package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ParseGuard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Reads the primitives of a glTF file's meshes. */
final class GltfMeshes {
    private static final int MOST_UV_SETS = 8;

    private final GltfJson json;
    private final BufferViews views;
    private final Accessors accessors;
    private final GltfMaterials materials;
    private final ParseGuard guard;
    private final Consumer<String> warnings;

    /** Primitives that differ only in their material share their compressed data. */
    private final Map<List<JsonNode>, DracoMesh> decompressed = new HashMap<>();

    GltfMeshes(
            GltfJson json,
            BufferViews views,
            Accessors accessors,
            GltfMaterials materials,
            ParseGuard guard,
            Consumer<String> warnings) {
        this.json = json;
        this.views = views;
        this.accessors = accessors;
        this.materials = materials;
        this.guard = guard;
        this.warnings = warnings;
    }

    /** One of a mesh's primitives, or null if it has no triangles. */
    @Nullable
    Primitive read(JsonNode primitive, String meshName) {
        int mode = primitive.path("mode").asInt(Triangles.LIST);
        if (mode < Triangles.LIST || mode > Triangles.FAN) {
            String kind =
                    mode == 0 ? "points" : mode > 0 && mode < Triangles.LIST ? "lines" : "primitives of mode " + mode;
            warnings.accept("its " + kind + " are left out, since only triangles are drawn.");
            return null;
        }
        JsonNode attributes = primitive.path("attributes");
        if (!attributes.has("POSITION")) {
            return null;
        }
        JsonNode positions = json.item("accessors", attributes.path("POSITION"));
        JsonNode corners = primitive.has("indices") ? json.item("accessors", primitive.path("indices")) : positions;
        if (corners.path("count").asLong() < 3) {
            return null;
        }
        if (Accessors.width(positions) != 3) {
            throw BadModelException.truncated("a mesh's positions are not of the type VEC3");
        }
        int vertices = Accessors.count(positions);
        Map<String, Table> decoded = Map.of();
        Triangles triangles;
        if (needsDraco(primitive, positions)) {
            DracoMesh draco = decompressed.computeIfAbsent(
                    List.of(GltfJson.extension(primitive, DracoMesh.EXTENSION), attributes, primitive.path("indices")),
                    absent -> new DracoMesh(json, primitive, views, guard));
            decoded = draco.attributes;
            triangles = new Triangles(Triangles.LIST, draco.indices, vertices);
        } else {
            triangles = new Triangles(
                    mode,
                    primitive.has("indices")
                            ? accessors.indices(primitive.path("indices"))
                            : IntStream.range(0, vertices).toArray(),
                    vertices);
        }
        if (triangles.lostAny) {
            if (triangles.indices.length == 0) {
                throw BadModelException.truncated("a face uses a vertex that is not there");
            }
            warnings.accept("some triangles are left out, since they use vertices that are not there.");
        }
        return new Vertices(attributes, decoded, vertices, triangles.rows)
                .primitive(primitive, meshName, triangles.indices);
    }

    /** A file that does not require Draco has the plain data too, which is quicker to read and exact. */
    private boolean needsDraco(JsonNode primitive, JsonNode positions) {
        return GltfJson.extension(primitive, DracoMesh.EXTENSION).isObject()
                && (!positions.has("bufferView")
                        || json.path("extensionsRequired").valueStream().anyMatch(name -> name.asText()
                                .equals(DracoMesh.EXTENSION)));
    }

    /** The attributes of the vertices that one primitive uses. */
    private final class Vertices {
        private final JsonNode attributes;
        private final Map<String, Table> decoded;
        private final int count;
        private final int[] rows;

        Vertices(JsonNode attributes, Map<String, Table> decoded, int count, int[] rows) {
            this.attributes = attributes;
            this.decoded = decoded;
            this.count = count;
            this.rows = rows;
        }

        Primitive primitive(JsonNode source, String name, int[] indices) {
            Table positions = table("POSITION");
            Table normals = table("NORMAL");
            Table colors = table("COLOR_0");
            GltfMaterials.Look look = materials.lookOf(source.path("material"), colors != null && colors.width > 3);
            Primitive primitive = new Primitive(
                            name,
                            positions == null ? new float[3 * rows.length] : positions.gather(rows, 3),
                            indices,
                            look.material())
                    .normals(normals == null ? null : normals.gather(rows, 3))
                    .uvs(uvs(look.uvs(), 0))
                    .secondUvs(uvs(look.uvs(), 1))
                    .colors(colors == null ? null : colors(colors));
            addInfluences(primitive);
            source.path("targets").forEach(target -> addMorph(primitive, target));
            return primitive;
        }

        /** An attribute, or null if it is absent or has no data. Damage to any but the positions is only a warning. */
        private @Nullable Table table(String name) {
            if (decoded.containsKey(name) || attributes.path(name).asInt(-1) < 0) {
                return decoded.get(name);
            }
            try {
                JsonNode accessor = json.item("accessors", attributes.path(name));
                if (!accessor.has("bufferView") && !accessor.has("sparse")) {
                    return null;
                }
                Table table = accessors.floats(attributes.path(name));
                if (table.rows() < count || (table.width == 1 && !name.matches("(JOINTS|WEIGHTS).*"))) {
                    throw BadModelException.truncated("it has too few values");
                }
                return table;
            } catch (BadModelException e) {
                if (name.equals("POSITION")) {
                    throw e;
                }
                warnings.accept("a mesh's " + name + " is left out: " + e.getMessage());
                return null;
            }
        }

        private float @Nullable [] uvs(List<GltfTextures.UvMapping> mappings, int which) {
            if (which >= mappings.size()) {
                return null;
            }
            GltfTextures.UvMapping mapping = mappings.get(which);
            Table table = table("TEXCOORD_" + mapping.set());
            for (int other = 0; table == null && other < MOST_UV_SETS; other++) {
                table = table("TEXCOORD_" + other);
                if (table != null) {
                    warnings.accept("a mesh lacks the TEXCOORD_" + mapping.set()
                            + " that its material asks for, so TEXCOORD_" + other + " takes its place.");
                }
            }
            float[] uvs = table == null ? new float[2 * rows.length] : table.gather(rows, 2);
            Vector2f uv = new Vector2f();
            for (int i = 0; i < uvs.length; i += 2) {
                mapping.transform().transformPosition(uvs[i], uvs[i + 1], uv);
                uvs[i] = uv.x;
                uvs[i + 1] = uv.y;
            }
            return uvs;
        }

        private int[] colors(Table table) {
            float[] rgba = table.gather(rows, 4);
            // Colours of bytes or shorts are fractions, even where an exporter forgets to say so.
            JsonNode accessor = json.item("accessors", attributes.path("COLOR_0"));
            float unit = Accessors.largest(accessor) / Accessors.unit(accessor);
            int[] colors = new int[rows.length];
            for (int v = 0; v < colors.length; v++) {
                int color = table.width < 4 ? 255 : toByte(rgba[4 * v + 3] / unit);
                for (int channel = 0; channel < 3; channel++) {
                    color = color << 8 | toByte(Color.toSrgb(rgba[4 * v + channel] / unit));
                }
                colors[v] = color;
            }
            return colors;
        }

        private void addInfluences(Primitive primitive) {
            List<float[]> joints = new ArrayList<>();
            List<float[]> weights = new ArrayList<>();
            for (int set = 0; attributes.has("JOINTS_" + set); set++) {
                Table holders = table("JOINTS_" + set);
                Table strengths = table("WEIGHTS_" + set);
                if (strengths != null) {
                    joints.add(holders == null ? new float[4 * rows.length] : holders.gather(rows, 4));
                    weights.add(strengths.gather(rows, 4));
                }
            }
            int sets = joints.size();
            int[] allJoints = new int[4 * sets * rows.length];
            float[] allWeights = new float[allJoints.length];
            for (int set = 0; set < sets; set++) {
                for (int i = 0; i < 4 * rows.length; i++) {
                    int at = 4 * (i / 4 * sets + set) + i % 4;
                    allJoints[at] = (int) joints.get(set)[i];
                    allWeights[at] = weights.get(set)[i];
                }
            }
            primitive.influences(allJoints, allWeights);
        }

        private void addMorph(Primitive primitive, JsonNode target) {
            target.fieldNames().forEachRemaining(name -> {
                if (name.matches("(COLOR|TEXCOORD)_\\d+")) {
                    warnings.accept("what its morph targets do to " + name + " is left out.");
                }
            });
            Vertices deltas = new Vertices(target, Map.of(), count, rows);
            try {
                Table positions = deltas.table("POSITION");
                Table normals = deltas.table("NORMAL");
                primitive.morph(
                        positions == null ? null : positions.gather(rows, 3),
                        normals == null ? null : normals.gather(rows, 3));
            } catch (BadModelException e) {
                warnings.accept("a morph target is left out: " + e.getMessage());
                primitive.morph(null, null);
            }
        }
    }

    static int toByte(float channel) {
        return Math.round(255 * Math.max(0, Math.min(1, channel)));
    }
}
