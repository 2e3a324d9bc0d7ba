package dev.kuiper.render.model.internal.formats.directx;

import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.TextScanner;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads a DirectX file, text or binary, and packed or not, into a tree of objects. */
final class XParser {
    private static final int HEADER = 16;
    private static final int MSZIP_BLOCK = 1 << 15;

    private static final int NAME = 1;
    private static final int STRING = 2;
    private static final int INTEGER = 3;
    private static final int GUID = 5;
    private static final int INTEGERS = 6;
    private static final int FLOATS = 7;
    private static final int OPEN = 10;
    private static final int CLOSE = 11;
    private static final int TEMPLATE = 31;

    private final Deque<XObject> open = new ArrayDeque<>(List.of(new XObject("file", "")));
    /** The words since the last brace: a template and a name, or the name that a reference gives. */
    private final List<String> words = new ArrayList<>();

    private XParser() {}

    static XObject parse(byte[] marked, Consumer<String> warnings) {
        byte[] file = ModelText.withoutMark(marked);
        int start = Math.max(0, ModelText.head(file, 256).indexOf("xof "));
        String header = ModelText.head(file, start + HEADER).substring(start);
        if (!header.matches("(?s)xof ....(txt |bin |[tb]zip)....")) {
            throw BadModelException.truncated("it has no whole DirectX header");
        }
        if (!header.startsWith("03", 4)) {
            warnings.accept("it is of DirectX version " + header.substring(4, 8) + ", and is read as 0303.");
        }
        byte[] body = Arrays.copyOfRange(file, start + HEADER, file.length);
        XParser parser = new XParser();
        try {
            body = header.startsWith("zip", 9) ? unpacked(littleEndian(body)) : body;
            if (header.charAt(8) == 't') {
                parser.text(new TextScanner(body, ",;{}\"", warnings));
            } else {
                parser.binary(littleEndian(body), header.endsWith("64"));
            }
        } catch (BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw BadModelException.truncated("it ends inside a block");
        }
        if (parser.open.size() > 1) {
            throw BadModelException.truncated("it ends inside a block");
        }
        return parser.open.pop();
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** MSZIP: deflated blocks, each with the one before as its dictionary. */
    private static byte[] unpacked(ByteBuffer in) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] block = new byte[MSZIP_BLOCK];
        Inflater inflater = new Inflater(true);
        try {
            in.position(4);
            for (int length = 0; in.remaining() > 6; ) {
                int packed = in.getInt() >>> 16;
                inflater.reset();
                inflater.setDictionary(block, 0, length);
                inflater.setInput(in.slice(in.position() + 2, packed - 2));
                in.position(in.position() + packed);
                length = inflater.inflate(block);
                out.write(block, 0, length);
                ModelLimit.FILE_BYTES.check(out.size());
            }
            return out.toByteArray();
        } catch (DataFormatException e) {
            throw BadModelException.truncated("a block cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    private void text(TextScanner in) {
        while (in.hasMore()) {
            int next = in.peek();
            if (next == '#' || next == '/') {
                in.skipLine();
            } else if (next == '"') {
                (words.isEmpty() ? open.element().strings : words).add(in.quoted());
            } else if (in.take('{')) {
                begin();
            } else if (in.take('}')) {
                end();
            } else if (in.take(',') || in.take(';')) {
                words.clear();
            } else if (in.atNumber() && words.isEmpty() && holdsNumbers()) {
                // Exporters write 1.#QNAN where they have no value.
                boolean sentinel = isSentinel(in);
                open.element().numbers.add(sentinel ? 0 : in.number());
            } else {
                String word = in.word();
                if (!word.startsWith("<") && !word.endsWith(">")) {
                    words.add(word);
                }
            }
        }
    }

    private static boolean isSentinel(TextScanner in) {
        int start = in.position();
        in.take('-');
        if (in.take('1') && in.take('.') && in.take('#')) {
            in.word();
            return true;
        }
        in.moveTo(start);
        return false;
    }

    private boolean holdsNumbers() {
        String template = open.element().template;
        return open.size() > 1 && !template.equals(XObject.REFERENCE) && !template.equals("template");
    }

    private void binary(ByteBuffer in, boolean doubles) {
        while (in.remaining() >= 2) {
            int token = in.getShort();
            switch (token) {
                case NAME, STRING -> {
                    int length = in.getInt();
                    String text = ModelText.of(in.slice(in.position(), length));
                    in.position(in.position() + length);
                    (token == NAME ? words : open.element().strings).add(text);
                }
                case INTEGER, INTEGERS, FLOATS -> {
                    DoubleList numbers = open.element().numbers;
                    for (int left = token == INTEGER ? 1 : in.getInt(); left > 0; left--) {
                        numbers.add(token != FLOATS ? in.getInt() : doubles ? in.getDouble() : (double) in.getFloat());
                    }
                }
                case GUID -> in.position(in.position() + 16);
                case TEMPLATE -> words.add("template");
                case OPEN -> begin();
                case CLOSE -> end();
                default -> {
                    // Punctuation, and the types in a template, say nothing about the data.
                }
            }
        }
    }

    private void begin() {
        ModelLimit.DEPTH.check(open.size());
        open.push(new XObject(
                words.isEmpty() ? XObject.REFERENCE : words.get(0),
                String.join(" ", words.subList(Math.min(1, words.size()), words.size()))));
        words.clear();
    }

    private void end() {
        if (open.size() > 1) {
            XObject done = open.pop();
            boolean reference = done.template.equals(XObject.REFERENCE);
            open.element().children.add(reference ? new XObject(XObject.REFERENCE, String.join(" ", words)) : done);
        }
        words.clear();
    }
}
