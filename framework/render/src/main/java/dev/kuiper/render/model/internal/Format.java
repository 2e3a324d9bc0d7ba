package dev.kuiper.render.model.internal;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The kinds of file that are read. */
enum Format {
    GLTF,
    OBJ,
    FBX,
    X,
    DAE,
    STL,
    PLY;

    /** The format that a file's name stands for. */
    static Format of(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replaceFirst("\\.glb$", ".gltf");
        return Stream.of(values())
                .filter(format -> lower.endsWith(format.extension()))
                .findFirst()
                .orElseThrow(() -> new Refusal("this is not a .gltf, .glb, .obj, .fbx, .x, .dae, .stl or .ply file. "
                        + "Export the model as one of those."));
    }

    String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Reads a model's files, refuses what Assimp would misread, and puts the rest as Assimp likes it. */
    Bundle prepare(Source source, Consumer<String> warnings) {
        byte[] bytes = source.read();
        if (Text.isBlank(Text.withoutMark(bytes))) {
            throw new Refusal("the file is empty.");
        }
        if (Text.startsWith(bytes, "version https://git-lfs")) {
            throw new Refusal("the file is only a Git LFS pointer. Fetch the model with 'git lfs pull'.");
        }
        return switch (this) {
            case GLTF -> Gltf.prepare(bytes, source);
            case OBJ -> Obj.prepare(bytes, source, warnings);
            case FBX -> Bundle.of(Text.startsWith(bytes, "Kaydara") ? bytes : Braces.checked(bytes, ";"));
            case X ->
                Bundle.of(
                        Text.head(bytes, 12).matches("(?s)xof ....(bin |.zip)") ? bytes : Braces.checked(bytes, "#/"));
            case DAE -> Bundle.of(Collada.drawnOnly(bytes));
            case STL -> Bundle.of(Stl.checked(bytes));
            case PLY -> Bundle.of(Ply.checked(bytes));
        };
    }
}
