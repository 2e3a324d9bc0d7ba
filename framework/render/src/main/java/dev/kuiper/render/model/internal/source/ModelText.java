package dev.kuiper.render.model.internal.source;

import java.io.IOException;
import java.io.UncheckedIOException;

import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.ByteOrderMark;
import java.io.ByteArrayInputStream;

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
    

    private ModelText() {}

    /**
     * Reads UTF-8, or else the encoding of older Windows programs. A statistical detector has too little to go on in a name,
     * and would change it.
     */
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

    /** A file's bytes with no byte-order mark, and in UTF-8 if it had one. */
    public static byte[] withoutMark(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(new ByteArrayInputStream(bytes))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE, ByteOrderMark.UTF_32LE, ByteOrderMark.UTF_32BE)
                .get()) {
            if (!in.hasBOM()) {
                return bytes;
            }
            return in.hasBOM(ByteOrderMark.UTF_8)
                    ? in.readAllBytes()
                    : new String(in.readAllBytes(), in.getBOMCharsetName()).getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compares bytes with the characters 0 to 255. */
    public static boolean startsWith(byte[] bytes, String prefix) {
        return head(bytes, prefix.length()).equals(prefix);
    }

    /** The first bytes, a character each. */
    public static String head(byte[] bytes, int most) {
        return new String(bytes, 0, Math.min(most, bytes.length), ISO_8859_1);
    }



    public static boolean isBlank(byte[] bytes) {
        return IntStream.range(0, bytes.length).allMatch(i -> Character.isWhitespace(bytes[i]));
    }
}
