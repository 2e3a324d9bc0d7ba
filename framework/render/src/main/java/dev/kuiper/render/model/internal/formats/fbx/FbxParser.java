package dev.kuiper.render.model.internal.formats.fbx;

import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.TextScanner;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads the two encodings of FBX into one tree of records. */
final class FbxParser {
    private static final int HEADER = 27;
    private static final int FIRST_WITH_LONG_OFFSETS = 7500;
    /** No deflate stream grows by more than this. */
    private static final int MOST_INFLATION = 1032;

    private FbxParser() {}

    static FbxRecord parse(byte[] file, Consumer<String> warnings) {
        if (!ModelText.startsWith(file, "Kaydara")) {
            TextScanner text = new TextScanner(ModelText.withoutMark(file), ",:{};\"", warnings);
            return new FbxRecord("file", List.of(), textRecords(text, 0));
        }
        try {
            ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
            int version = in.position(HEADER - 4).getInt();
            return new FbxRecord("file", List.of(), binaryRecords(in, version >= FIRST_WITH_LONG_OFFSETS, 0));
        } catch (BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw BadModelException.truncated("a record runs past its end");
        }
    }

    private static List<FbxRecord> binaryRecords(ByteBuffer in, boolean wide, int depth) {
        ModelLimit.DEPTH.check(depth);
        List<FbxRecord> records = new ArrayList<>();
        int limit = in.limit();
        while (in.hasRemaining()) {
            long end = wide ? in.getLong() : in.getInt();
            if (end == 0) {
                break;
            }
            if (end < in.position() || end > limit) {
                throw new BufferUnderflowException();
            }
            in.limit((int) end);
            long count = wide ? in.getLong() : in.getInt();
            take(in, wide ? 8 : 4);
            String name = ModelText.of(take(in, in.get() & 255));
            List<Object> values = new ArrayList<>();
            while (values.size() < count) {
                values.add(binaryValue(in));
            }
            records.add(new FbxRecord(name, values, binaryRecords(in, wide, depth + 1)));
            in.limit(limit).position((int) end);
        }
        return records;
    }

    private static ByteBuffer take(ByteBuffer in, int length) {
        ByteBuffer part = in.slice(in.position(), length).order(ByteOrder.LITTLE_ENDIAN);
        in.position(in.position() + length);
        return part;
    }

    private static Object binaryValue(ByteBuffer in) {
        char type = (char) in.get();
        return switch (type) {
            case 'B', 'C', 'Z' -> in.get();
            case 'Y' -> in.getShort();
            case 'I' -> in.getInt();
            case 'L' -> in.getLong();
            case 'F' -> in.getFloat();
            case 'D' -> in.getDouble();
            case 'R' -> take(in, in.getInt());
            case 'S' -> asInText(ModelText.of(take(in, in.getInt())));
            case 'b', 'c', 'i', 'l', 'f', 'd' -> {
                int count = in.getInt();
                boolean packed = in.getInt() != 0;
                ByteBuffer bytes = take(in, in.getInt());
                yield (FbxRecord.Numbers) () -> array(type, count, packed, bytes.duplicate());
            }
            default -> throw BadModelException.truncated("a record has a value of an unknown type");
        };
    }

    /** What a text file writes as {@code Model::door}, a binary one writes the other way round. */
    private static String asInText(String text) {
        int mark = text.lastIndexOf("\0\1");
        return mark < 0 ? text : text.substring(mark + 2) + "::" + text.substring(0, mark);
    }

    private static double[] array(char type, int count, boolean packed, ByteBuffer stored) {
        long size =
                Integer.toUnsignedLong(count) * (type == 'd' || type == 'l' ? 8 : type == 'f' || type == 'i' ? 4 : 1);
        if (size > (long) stored.remaining() * (packed ? MOST_INFLATION : 1)) {
            throw BadModelException.truncated("an array is shorter than it says");
        }
        ModelLimit.FILE_BYTES.check(size);
        ByteBuffer bytes = (packed ? inflated(stored, (int) size) : stored).order(ByteOrder.LITTLE_ENDIAN);
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = switch (type) {
                case 'd' -> bytes.getDouble();
                case 'f' -> bytes.getFloat();
                case 'l' -> (double) bytes.getLong();
                case 'i' -> bytes.getInt();
                default -> bytes.get();
            };
        }
        return numbers;
    }

    private static ByteBuffer inflated(ByteBuffer packed, int size) {
        ByteBuffer bytes = ByteBuffer.allocate(size);
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            if (inflater.inflate(bytes) < size) {
                throw BadModelException.truncated("an array is shorter than it says");
            }
            return bytes.flip();
        } catch (DataFormatException e) {
            throw BadModelException.truncated("an array cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    private static List<FbxRecord> textRecords(TextScanner in, int depth) {
        ModelLimit.DEPTH.check(depth);
        List<FbxRecord> records = new ArrayList<>();
        while (hasToken(in)) {
            if (in.take('}')) {
                if (depth > 0) {
                    return records;
                }
                continue;
            }
            String name = in.word();
            if (!in.hasMore() || !in.take(':')) {
                throw in.damaged("is not an FBX record");
            }
            List<Object> values = name.equals("a") ? List.of(textArray(in)) : textValues(in);
            records.add(new FbxRecord(name, values, in.take('{') ? textRecords(in, depth + 1) : List.of()));
        }
        if (depth > 0) {
            throw BadModelException.truncated("it ends inside a block");
        }
        return records;
    }

    private static boolean hasToken(TextScanner in) {
        while (in.hasMore() && (in.peek() == ',' || in.peek() == ';')) {
            if (!in.take(',')) {
                in.skipLine();
            }
        }
        return in.hasMore();
    }

    private static FbxRecord.Numbers textArray(TextScanner in) {
        DoubleList numbers = new DoubleList();
        while (hasToken(in) && in.peek() != '}') {
            numbers.add(in.number());
        }
        return numbers::toArray;
    }

    private static List<Object> textValues(TextScanner in) {
        List<Object> values = new ArrayList<>();
        while (hasToken(in) && in.peek() != '{' && in.peek() != '}') {
            if (in.peek() == '"') {
                values.add(in.quoted());
                continue;
            }
            int start = in.position();
            boolean numeric = in.atNumber();
            String word = in.word();
            if (in.hasMore() && in.peek() == ':') {
                in.moveTo(start);
                break;
            }
            values.add(numeric || word.matches("(?i)nan.*|inf") ? textNumber(in, start, word) : word);
        }
        return values;
    }

    /** An object's id needs all of a long's digits. */
    private static Number textNumber(TextScanner in, int start, String word) {
        if (word.length() > 15 && word.matches("-?\\d+")) {
            return new BigInteger(word).longValue();
        }
        in.moveTo(start);
        return in.number();
    }
}
