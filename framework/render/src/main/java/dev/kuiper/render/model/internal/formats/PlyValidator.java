package dev.kuiper.render.model.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that a PLY file holds all that its header promises. Assimp reads past the end of one that does not. */
final class PlyValidator {
    private static final Pattern END_OF_HEADER = Pattern.compile("end_header[ \t]*(\r\n|\n|\r)");
    private static final int LONGEST_HEADER = 1 << 20;

    private final ByteBuffer body;
    private final boolean binary;

    private record Element(String name, long count, List<Property> properties, List<String> lines) {
        /** Assimp loses its place in other elements, and in empty ones. */
        boolean isDrawn() {
            return count > 0 && name.matches("vertex|face|tristrips|material");
        }
    }

    /** The bytes of a list's length, or 0 for a single value, and the bytes of each value. */
    private record Property(int lengthSize, int valueSize) {}

    private PlyValidator(ByteBuffer body, boolean binary) {
        this.body = body;
        this.binary = binary;
    }

    static byte[] checked(byte[] file) {
        byte[] bytes = ModelText.withoutMark(file);
        String head = ModelText.head(bytes, LONGEST_HEADER);
        Matcher end = END_OF_HEADER.matcher(head);
        if (!end.find()) {
            throw BadModelException.truncated("it has no whole PLY header");
        }
        List<String> lines = head.substring(0, end.end())
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.isEmpty())
                .toList();
        boolean binary = lines.stream().anyMatch(line -> line.startsWith("format binary"));
        boolean big = lines.stream().anyMatch(line -> line.startsWith("format binary_big"));
        byte[] rest = Arrays.copyOfRange(bytes, end.end(), bytes.length);
        byte[] body = binary ? rest : ModelText.plain(rest);
        PlyValidator ply = new PlyValidator(
                ByteBuffer.wrap(body).order(big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN), binary);
        List<Element> elements = elements(lines);
        List<String> kept = new ArrayList<>(lines.stream()
                .filter(line -> !line.matches("(element|property) .*|end_header"))
                .toList());
        ByteArrayOutputStream drawn = new ByteArrayOutputStream(body.length);
        for (Element element : elements) {
            int start = ply.body.position();
            ply.skip(element);
            if (element.isDrawn()) {
                kept.addAll(element.lines());
                drawn.write(body, start, ply.body.position() - start);
            }
        }
        kept.add("end_header");
        if (elements.stream().noneMatch(element -> element.name().matches("face|tristrips") && element.count() > 0)) {
            throw BadModelException.noTriangles();
        }
        // After a lone line feed, Assimp would swallow a body's first byte if that is a line feed too.
        byte[] header = (String.join("\n", kept) + (binary ? "\r\n" : "\n")).getBytes(ISO_8859_1);
        return ByteBuffer.allocate(header.length + drawn.size() + 1)
                .put(header)
                .put(drawn.toByteArray())
                .put((byte) '\n')
                .array();
    }

    private static List<Element> elements(List<String> header) {
        List<Element> elements = new ArrayList<>();
        for (String line : header) {
            String[] words = line.split(" ", -1);
            if (line.matches("element \\S+ \\d{1,18}")) {
                elements.add(new Element(
                        words[1], Long.parseLong(words[2]), new ArrayList<>(), new ArrayList<>(List.of(line))));
            } else if (line.matches("property (list \\S+ |(?!list ))\\S+ .+") && !elements.isEmpty()) {
                Element element = elements.get(elements.size() - 1);
                element.lines().add(line);
                element.properties()
                        .add(
                                words[1].equals("list")
                                        ? new Property(sizeOf(words[2]), sizeOf(words[3]))
                                        : new Property(0, sizeOf(words[1])));
            } else if (words[0].equals("element") || words[0].equals("property")) {
                throw BadModelException.truncated("its header says '" + line + "'");
            }
        }
        return elements;
    }

    private static int sizeOf(String type) {
        return switch (type) {
            case "char", "uchar", "int8", "uint8" -> 1;
            case "short", "ushort", "int16", "uint16" -> 2;
            case "int", "uint", "int32", "uint32", "float", "float32" -> 4;
            case "double", "float64" -> 8;
            default -> throw BadModelException.truncated("its header has the unknown type '" + type + "'");
        };
    }

    private void skip(Element element) {
        (element.name().equals("face") ? ModelLimit.TRIANGLES : ModelLimit.VERTICES).check(element.count());
        for (long i = 0; i < element.count(); i++) {
            for (Property property : element.properties()) {
                long values = property.lengthSize() == 0 ? 1 : next(property.lengthSize(), element);
                for (long value = 0; value < values; value++) {
                    next(property.valueSize(), element);
                }
            }
        }
        skipBlanks();
    }

    private void skipBlanks() {
        while (!binary && body.hasRemaining() && body.get(body.position()) <= ' ') {
            body.get();
        }
    }

    /** The next value. It is right only for whole numbers from 0 up, which lengths are. */
    private long next(int size, Element element) {
        skipBlanks();
        if (body.remaining() < (binary ? size : 1)) {
            throw BadModelException.truncated(
                    "it ends before its " + element.count() + " '" + element.name() + "' elements do");
        }
        if (binary) {
            return switch (size) {
                case 1 -> Byte.toUnsignedLong(body.get());
                case 2 -> Short.toUnsignedLong(body.getShort());
                case 4 -> Integer.toUnsignedLong(body.getInt());
                default -> body.getLong();
            };
        }
        long value = 0;
        while (body.hasRemaining() && body.get(body.position()) > ' ') {
            value = 10 * value + body.get() - '0';
        }
        return value;
    }
}
