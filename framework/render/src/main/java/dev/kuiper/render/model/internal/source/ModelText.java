package dev.kuiper.render.model.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Text as models hold it, in whatever encoding their authors' systems used. */
public final class ModelText {
    private static final byte DOS_END = 0x1A;

    private ModelText() {}

    /** Reads UTF-8, or else the encoding of older Windows programs. */
    public static String of(ByteBuffer bytes) {
        try {
            return UTF_8.newDecoder().decode(bytes.duplicate()).toString();
        } catch (CharacterCodingException notUtf8) {
            return Charset.forName("windows-1252").decode(bytes).toString();
        }
    }

    /** Undoes the escapes of a URI. Text that is not validly escaped is returned as it is. */
    public static String percentDecoded(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return uri;
        }
    }

    /** A file's bytes with no byte-order mark, and in UTF-8 if the mark said UTF-16. */
    public static byte[] withoutMark(byte[] bytes) {
        if (startsWith(bytes, "\u00EF\u00BB\u00BF")) {
            return Arrays.copyOfRange(bytes, 3, bytes.length);
        }
        boolean wide = startsWith(bytes, "\u00FF\u00FE") || startsWith(bytes, "\u00FE\u00FF");
        return wide ? new String(bytes, UTF_16).getBytes(UTF_8) : bytes;
    }

    /** Compares bytes with the characters 0 to 255. */
    public static boolean startsWith(byte[] bytes, String prefix) {
        return head(bytes, prefix.length()).equals(prefix);
    }

    /** The first bytes, a character each. */
    public static String head(byte[] bytes, int most) {
        return new String(bytes, 0, Math.min(most, bytes.length), ISO_8859_1);
    }

    /** A text file with no mark, no DOS end mark, a line feed alone ending each line, and no blanks around lines. */
    public static byte[] plain(byte[] file) {
        byte[] in = withoutMark(file);
        byte[] out = new byte[in.length];
        int length = 0;
        for (int i = 0; i < in.length; i++) {
            if (in[i] == '\n' || in[i] == '\r') {
                while (length > 0 && (out[length - 1] == ' ' || out[length - 1] == '\t')) {
                    length--;
                }
                out[length++] = '\n';
                i += in[i] == '\r' && i + 1 < in.length && in[i + 1] == '\n' ? 1 : 0;
            } else if (in[i] != DOS_END
                    && !((in[i] == ' ' || in[i] == '\t') && (length == 0 || out[length - 1] == '\n'))) {
                out[length++] = in[i];
            }
        }
        return Arrays.copyOf(out, length);
    }

    public static boolean isBlank(byte[] bytes) {
        return IntStream.range(0, bytes.length).allMatch(i -> Character.isWhitespace(bytes[i]));
    }
}
