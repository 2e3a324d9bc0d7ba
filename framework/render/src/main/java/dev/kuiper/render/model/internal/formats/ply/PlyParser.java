package dev.kuiper.render.model.internal.formats.ply;

import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.IntList;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.formats.shared.TextScanner;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a PLY file, binary or text, into a column of numbers for each property of each element. */
final class PlyParser {
    private static final Pattern END_OF_HEADER = Pattern.compile("end_header[ \t]*(\r\n|\n|\r)");
    private static final int LONGEST_HEADER = 1 << 20;

    final List<Element> elements = new ArrayList<>();
    /** The images that the header's comments name. */
    final List<String> textures = new ArrayList<>();

    /** The width of the range grid, if there is one. */
    int gridColumns;

    private final ReadContext context;
    private final ByteBuffer bytes;
    private final TextScanner text;
    private boolean binary;

    enum Type {
        INT8(1, 127),
        UINT8(1, 255),
        INT16(2, 1),
        UINT16(2, 65_535),
        INT32(4, 1),
        UINT32(4, 1),
        INT64(8, 1),
        FLOAT32(4, 1),
        FLOAT64(8, 1);

        final int bytes;
        /** What a colour of this type is divided by. */
        final double white;

        Type(int bytes, double white) {
            this.bytes = bytes;
            this.white = white;
        }

        static Type of(String name) {
            return switch (name) {
                case "char", "int8" -> INT8;
                case "uchar", "uint8" -> UINT8;
                case "short", "int16" -> INT16;
                case "ushort", "uint16" -> UINT16;
                case "int", "int32" -> INT32;
                case "uint", "uint32" -> UINT32;
                case "int64", "uint64" -> INT64;
                case "float", "float32" -> FLOAT32;
                case "double", "float64" -> FLOAT64;
                default -> throw BadModelException.truncated("its header has the unknown type '" + name + "'");
            };
        }
    }

    /**
     * A column.
     *
     * @param lengthType null unless each row has a list
     * @param ends for lists, where each row's values end
     */
    record Property(String name, @Nullable Type lengthType, Type type, DoubleList values, IntList ends) {
        int start(int row) {
            return row == 0 ? 0 : ends.get(row - 1);
        }
    }

    record Element(String name, int count, List<Property> properties) {
        /** The first column of single values, or of lists, whose name matches a pattern. */
        @Nullable
        Property find(String names, boolean list) {
            return properties.stream()
                    .filter(each -> each.name().matches(names) && list == (each.lengthType() != null))
                    .findFirst()
                    .orElse(null);
        }
    }

    PlyParser(byte[] marked, ReadContext context) {
        this.context = context;
        byte[] file = ModelText.withoutMark(marked);
        bytes = ByteBuffer.wrap(file);
        text = new TextScanner(file, "", context::warn);
        Matcher end = END_OF_HEADER.matcher(ModelText.head(file, LONGEST_HEADER));
        if (!end.find()) {
            throw BadModelException.truncated("it has no whole PLY header");
        }
        while (text.hasMore() && text.position() < end.start()) {
            declare(text.restOfLine());
        }
        bytes.position(end.end());
        text.moveTo(end.end());
        elements.forEach(this::fill);
    }

    private void declare(String line) {
        List<String> words = List.of(line.split(" +", -1));
        String plain = String.join(" ", words);
        if (plain.matches("element \\S+ \\d{1,18}")) {
            long count = Long.parseLong(words.get(2));
            (words.get(1).equals("face") ? ModelLimit.TRIANGLES : ModelLimit.VERTICES).check(count);
            elements.add(new Element(words.get(1), (int) count, new ArrayList<>()));
        } else if (plain.matches("property (list \\S+ |(?!list ))\\S+ .+") && !elements.isEmpty()) {
            boolean list = words.get(1).equals("list");
            elements.get(elements.size() - 1)
                    .properties()
                    .add(new Property(
                            words.get(list ? 4 : 2),
                            list ? Type.of(words.get(2)) : null,
                            Type.of(words.get(list ? 3 : 1)),
                            new DoubleList(),
                            new IntList()));
        } else if (words.get(0).matches("element|property")) {
            throw BadModelException.truncated("its header says '" + plain + "'");
        } else if (words.get(0).equals("format")) {
            binary = plain.startsWith("format binary");
            bytes.order(plain.startsWith("format binary_big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            if (words.size() > 2 && !words.get(2).matches("1(\\.0*)?")) {
                context.warn("it is of PLY version " + words.get(2) + ", and is read as 1.0.");
            }
        } else if (plain.matches("obj_info num_cols \\d{1,8}")) {
            gridColumns = Integer.parseInt(words.get(2));
        } else if (plain.matches("(?i)comment TextureFile .+")) {
            textures.add(line.replaceFirst("\\S+ +\\S+ +", ""));
        }
    }

    private void fill(Element element) {
        Property[] properties = element.properties().toArray(Property[]::new);
        for (int row = 0; row < element.count() && properties.length > 0; row++) {
            for (Property property : properties) {
                Type lengthType = property.lengthType();
                for (double left = lengthType == null ? 1 : next(lengthType, element); left >= 1; left--) {
                    property.values().add(next(property.type(), element));
                }
                if (lengthType != null) {
                    property.ends().add(property.values().size());
                }
            }
            if (!binary) {
                if (text.hasMoreOnLine()) {
                    context.leaveOut("'" + element.name() + "' values that the header does not declare");
                }
                text.skipLine();
            }
        }
    }

    private double next(Type type, Element element) {
        if (binary ? bytes.remaining() < type.bytes : !text.hasMore()) {
            throw BadModelException.truncated(
                    "it ends before its " + element.count() + " '" + element.name() + "' elements do");
        }
        if (!binary) {
            return text.number();
        }
        return switch (type) {
            case INT8 -> bytes.get();
            case UINT8 -> bytes.get() & 255;
            case INT16 -> bytes.getShort();
            case UINT16 -> bytes.getChar();
            // A strip restarts at all ones, in either type.
            case INT32, UINT32 -> bytes.getInt();
            case INT64 -> (double) bytes.getLong();
            case FLOAT32 -> bytes.getFloat();
            case FLOAT64 -> bytes.getDouble();
        };
    }
}
