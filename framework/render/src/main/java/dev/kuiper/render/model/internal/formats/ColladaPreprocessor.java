package dev.kuiper.render.model.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kuiper.render.model.internal.source.ModelText;
import java.util.regex.Pattern;

/** Takes lights and cameras out of a Collada scene. Assimp refuses one that shares its name with another node. */
final class ColladaPreprocessor {
    private static final Pattern NOT_DRAWN =
            Pattern.compile("<(instance_(?:light|camera))\\b[^<>]*(?:/>|>\\s*</\\1\\s*>)");

    private ColladaPreprocessor() {}

    static byte[] drawnOnly(byte[] file) {
        return NOT_DRAWN
                .matcher(new String(ModelText.withoutMark(file), ISO_8859_1))
                .replaceAll("")
                .getBytes(ISO_8859_1);
    }
}
