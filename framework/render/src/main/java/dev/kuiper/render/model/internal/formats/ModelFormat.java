package dev.kuiper.render.model.internal.formats;

import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The kinds of file that are read. */
public enum ModelFormat {
    GLTF,
    OBJ,
    FBX,
    X,
    DAE,
    STL,
    PLY;

    /** The format that a file's name stands for. */
    public static ModelFormat of(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replaceFirst("\\.glb$", ".gltf");
        return Stream.of(values())
                .filter(format -> lower.endsWith(format.extension()))
                .findFirst()
                .orElseThrow(() ->
                        new BadModelException("this is not a .gltf, .glb, .obj, .fbx, .x, .dae, .stl or .ply file. "
                                + "Export the model as one of those."));
    }

    /** In lower case, with its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Reads a model's files, refuses what Assimp would misread, and puts the rest as Assimp likes it. */
    public PreparedFiles prepare(ModelSource source, Purpose purpose, Consumer<String> warnings) {
        byte[] bytes = source.read();
        if (ModelText.isBlank(ModelText.withoutMark(bytes))) {
            throw new BadModelException("the file is empty.");
        }
        if (ModelText.startsWith(bytes, "version https://git-lfs")) {
            throw new BadModelException("the file is only a Git LFS pointer. Fetch the model with 'git lfs pull'.");
        }
        return switch (this) {
            case GLTF -> PreparedFiles.of(bytes);
            case OBJ -> ObjPreprocessor.prepare(bytes, source, warnings);
            case FBX ->
                PreparedFiles.of(ModelText.startsWith(bytes, "Kaydara") ? bytes : BraceValidator.checked(bytes, ";"));
            case X ->
                PreparedFiles.of(
                        ModelText.head(bytes, 12).matches("(?s)xof ....(bin |.zip)")
                                ? bytes
                                : BraceValidator.checked(bytes, "#/"));
            case DAE -> PreparedFiles.of(ColladaPreprocessor.prepare(bytes));
            case STL -> PreparedFiles.of(StlValidator.checked(bytes));
            case PLY -> PreparedFiles.of(PlyValidator.checked(bytes));
        };
    }
}
