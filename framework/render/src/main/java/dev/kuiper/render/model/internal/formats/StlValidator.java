package dev.kuiper.render.model.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;

/** Checks that an STL file is whole. */
final class StlValidator {
    private static final int HEADER = 84;
    private static final int TRIANGLE = 50;

    private StlValidator() {}

    static byte[] checked(byte[] file) {
        long triangles = file.length < HEADER
                ? 0
                : Integer.toUnsignedLong(
                        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER - 4));
        long size = HEADER + TRIANGLE * triangles;
        if (size != file.length) {
            // A binary file may begin with "solid" too, but then zeros follow.
            String head = ModelText.head(ModelText.withoutMark(file), 512);
            if (head.strip().toLowerCase(Locale.ROOT).startsWith("solid") && head.indexOf(0) < 0) {
                return checkedText(new String(ModelText.plain(file), ISO_8859_1).strip());
            }
        }
        if (size > file.length) {
            throw BadModelException.truncated("its header promises " + size + " bytes, and it has " + file.length);
        }
        if (triangles == 0 && file.length > HEADER && (file.length - HEADER) % TRIANGLE == 0) {
            // A program that streams its output cannot go back to write the count.
            byte[] counted = file.clone();
            ByteBuffer.wrap(counted)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(HEADER - 4, (file.length - HEADER) / TRIANGLE);
            return checked(counted);
        }
        if (triangles == 0) {
            throw BadModelException.noTriangles();
        }
        ModelLimit.TRIANGLES.check(triangles);
        return size == file.length ? file : Arrays.copyOf(file, (int) size);
    }

    private static byte[] checkedText(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        int end = Math.max(lower.lastIndexOf("endsolid"), lower.lastIndexOf("end solid"));
        if (end <= lower.lastIndexOf("endfacet")) {
            throw BadModelException.truncated("'endsolid' is missing");
        }
        if (!lower.contains("facet")) {
            throw BadModelException.noTriangles();
        }
        return restated(text).getBytes(ISO_8859_1);
    }

    /** Keywords in lower case, whole names, no empty solids, and no normals, which are unused and often not numbers. */
    private static String restated(String text) {
        StringBuilder out = new StringBuilder(text.length());
        String opening = "";
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            String lower = line.toLowerCase(Locale.ROOT);
            if (lower.startsWith("solid") && !lower.contains("endfacet")) {
                opening = "solid " + PackedNames.packed(line.substring("solid".length()), out.length()) + "\n";
            } else if (!lower.isEmpty() && (opening.isEmpty() || !lower.startsWith("end"))) {
                boolean onlyNormal = lower.startsWith("facet") && !lower.contains("loop");
                out.append(opening)
                        .append(onlyNormal ? "facet normal 0 0 0" : lower)
                        .append('\n');
                opening = "";
            }
        }
        return out.toString();
    }
}
