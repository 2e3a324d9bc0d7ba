package dev.kuiper.render.model.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tidies an OBJ file, and gathers its material libraries into one. */
final class ObjPreprocessor {
    private static final Pattern LIBRARY = Pattern.compile("\nmtllib +([^\n]+)");
    private static final Pattern BEFORE_NEXT_LIBRARY = Pattern.compile("(?i)(?<=\\.mtl\"?) +");

    private static final Pattern VERTEX_OR_ELEMENT = Pattern.compile("\nv |\n[flp]( [^\n#]*)");
    private static final Pattern CORNER = Pattern.compile(" (-?\\d{1,8})");
    private static final int FEW_VERTICES = 8;

    private ObjPreprocessor() {}

    static PreparedFiles prepare(byte[] file, ModelSource source, Consumer<String> warnings) {
        String text = tidy(file);
        if (!text.endsWith("\n")) {
            checkLastLine(text);
            checkVerticesAreUsed(text);
        }
        if (!text.contains("\nf ")) {
            throw BadModelException.noTriangles();
        }
        Set<String> names = new LinkedHashSet<>();
        LIBRARY.matcher(text)
                .results()
                .map(line -> ModelText.of(ByteBuffer.wrap(line.group(1).getBytes(ISO_8859_1))))
                .flatMap(line -> BEFORE_NEXT_LIBRARY.splitAsStream(
                        line.replaceFirst(" #.*", "").strip()))
                .forEach(names::add);
        StringBuilder materials = new StringBuilder("# materials\n");
        for (String name : names) {
            library(name, source, warnings).lines().map(ObjLines::material).forEach(line -> materials
                    .append(line)
                    .append('\n'));
        }
        byte[] library = materials.toString().getBytes(ISO_8859_1);
        // The comment is for Assimp, which refuses a file of very few bytes.
        String head = "# a tidied file\n" + (names.isEmpty() ? "" : "mtllib all.mtl\n");
        return new PreparedFiles(
                (head + ObjLines.geometry(text)).getBytes(ISO_8859_1), name -> library, library.length);
    }

    private static String library(String name, ModelSource source, Consumer<String> warnings) {
        byte[] bytes = source.find(name);
        if (bytes == null) {
            // People rename the two files, and the name inside stays as it was.
            String twin = source.name().replaceFirst("\\.[^.]*$", ".mtl");
            bytes = source.find(twin);
            warnings.accept("the material library " + name + " " + ModelSource.whyAbsent(name) + ", so "
                    + (bytes == null ? "a plain colour" : twin) + " takes its place.");
        }
        return bytes == null ? "" : tidy(bytes);
    }

    /** The text, a character for each byte, with a line feed before each line. */
    private static String tidy(byte[] file) {
        return "\n" + new String(ModelText.plain(file), ISO_8859_1).replace('\t', ' ');
    }

    /** The format has no end mark, so a cut shows only in an unfinished line. */
    private static void checkLastLine(String text) {
        String line = text.substring(text.lastIndexOf('\n') + 1)
                .replaceFirst("#.*", "")
                .strip();
        List<String> words = List.of(line.split(" +"));
        boolean unfinished =
                switch (words.get(0)) {
                    case "v", "vn" -> words.size() < 4;
                    case "vt" -> words.size() < 2;
                    case "f" -> words.size() < 4 || !shape(words.get(1)).equals(shape(words.get(words.size() - 1)));
                    default -> false;
                };
        if (unfinished) {
            throw BadModelException.truncated("its last line is unfinished");
        }
    }

    /** A cut inside a line's last number leaves a line that looks whole, but many vertices without their faces. */
    private static void checkVerticesAreUsed(String text) {
        BitSet used = new BitSet();
        int vertices = 0;
        for (Matcher found = VERTEX_OR_ELEMENT.matcher(text); found.find(); ) {
            if (found.group(1) == null) {
                vertices++;
                continue;
            }
            for (Matcher corner = CORNER.matcher(found.group(1)); corner.find(); ) {
                int number = Integer.parseInt(corner.group(1));
                used.set(Math.max(0, number < 0 ? vertices + number + 1 : number));
            }
        }
        int unused = vertices - used.cardinality();
        if (!used.isEmpty() && unused > FEW_VERTICES + vertices / 50) {
            throw BadModelException.truncated("its last line has no end, and " + unused + " vertices have no face");
        }
    }

    private static String shape(String corner) {
        return corner.replaceAll("-?\\d+", "0");
    }
}
