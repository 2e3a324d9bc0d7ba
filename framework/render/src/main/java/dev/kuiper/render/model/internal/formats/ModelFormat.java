package dev.kuiper.render.model.internal.formats;

import dev.kuiper.render.model.internal.formats.collada.ColladaReader;
import dev.kuiper.render.model.internal.formats.directx.XReader;
import dev.kuiper.render.model.internal.formats.fbx.FbxReader;
import dev.kuiper.render.model.internal.formats.obj.ObjReader;
import dev.kuiper.render.model.internal.formats.ply.PlyReader;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.formats.stl.StlReader;
import dev.kuiper.render.model.internal.gltf.GltfReader;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import dev.kuiper.render.model.internal.source.ParseGuard;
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
    private String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Reads a model in this process, in the format that its name stands for. */
    public static ImportedFile read(ModelSource source, Purpose purpose, Consumer<String> warnings, ParseGuard guard) {
        ModelFormat format = of(source.name());
        byte[] bytes = source.read();
        if (ModelText.isBlank(ModelText.withoutMark(bytes))) {
            throw new BadModelException("the file is empty.");
        }
        if (ModelText.startsWith(bytes, "version https://git-lfs")) {
            throw new BadModelException("the file is only a Git LFS pointer. Fetch the model with 'git lfs pull'.");
        }
        ReadContext context = new ReadContext(source, purpose, warnings);
        switch (format) {
            case GLTF -> {
                return GltfReader.read(bytes, source, purpose, warnings, guard);
            }
            case OBJ -> ObjReader.read(bytes, context);
            case FBX -> FbxReader.read(bytes, context);
            case X -> XReader.read(bytes, context);
            case DAE -> ColladaReader.read(bytes, context);
            case STL -> StlReader.read(bytes, context);
            case PLY -> PlyReader.read(bytes, context);
        }
        return context.assembler.assemble();
    }
}
