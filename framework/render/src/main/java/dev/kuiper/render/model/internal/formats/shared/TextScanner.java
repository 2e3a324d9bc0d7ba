package dev.kuiper.render.model.internal.formats.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads the words and numbers of a text file straight from its bytes, with any line ends. */
public final class TextScanner {
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();
    private static final long MOST_DIGITS = Long.MAX_VALUE / 10 - 9;
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan.*|inf(inity)?|1[.,]#.*)");

    private final byte[] text;
    private final boolean[] separators = new boolean[256];
    private final Consumer<String> warnings;
    private int at;
    private boolean warned;

    /** Words end at blanks, and at each of {@code marks}. Unless a comma is among those, it may be a decimal point. */
    public TextScanner(byte[] text, String marks, Consumer<String> warnings) {
        this.text = text;
        this.warnings = warnings;
        Arrays.fill(separators, 0, ' ' + 1, true);
        marks.chars().forEach(mark -> separators[mark] = true);
    }

    /** All the numbers of a text that has nothing else. */
    public static double[] numbers(String text, Consumer<String> warnings) {
        Consumer<String> withoutLine = warning -> warnings.accept(warning.replaceFirst("^line \\d+", "a list"));
        TextScanner in = new TextScanner(text.getBytes(UTF_8), "", withoutLine);
        DoubleList numbers = new DoubleList();
        try {
            while (in.hasMore()) {
                numbers.add(in.number());
            }
        } catch (BadModelException fault) {
            throw BadModelException.truncated(fault.evidence().replaceFirst("^line \\d+", "a list"));
        }
        return numbers.toArray();
    }

    public int position() {
        return at;
    }

    public void moveTo(int position) {
        at = position;
    }

    /** The next byte, or -1 at the end. */
    public int peek() {
        return at < text.length ? text[at] & 255 : -1;
    }

    /** Moves past a character if it is the next. */
    public boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    /** Skips blanks and line ends, and returns whether anything follows. */
    public boolean hasMore() {
        while (at < text.length && (text[at] & 255) <= ' ') {
            at++;
        }
        return at < text.length;
    }

    /** Skips blanks, and returns whether the line goes on. A backslash at its end joins the next, and # begins a comment. */
    public boolean hasMoreOnLine() {
        for (; at < text.length && !isLineEnd(at); at++) {
            if (takeContinuation()) {
                at--;
            } else if ((text[at] & 255) > ' ') {
                return text[at] != '#';
            }
        }
        return false;
    }

    /** Moves to the next line if a backslash is next, and ends this one. */
    public boolean takeContinuation() {
        if (peek() != '\\') {
            return false;
        }
        int end = at + 1;
        while (end < text.length && (text[end] == ' ' || text[end] == '\t')) {
            end++;
        }
        if (end < text.length && !isLineEnd(end)) {
            return false;
        }
        at = end;
        take('\r');
        take('\n');
        return true;
    }

    private boolean isLineEnd(int index) {
        return text[index] == '\n' || text[index] == '\r';
    }

    public void skipLine() {
        while (at < text.length && !isLineEnd(at)) {
            at++;
        }
    }

    /** What is left of the line, with no blanks around it, and with tabs as spaces. */
    public String restOfLine() {
        int start = at;
        skipLine();
        return between(start, at).replace('\t', ' ').trim();
    }

    /** Whether a separator or the end is next. */
    public boolean atSeparator() {
        return at >= text.length || separators[text[at] & 255];
    }

    /** The characters up to the next separator, which may be none. */
    public String word() {
        int start = at;
        skipWord();
        return between(start, at);
    }

    public void skipWord() {
        while (!atSeparator()) {
            at++;
        }
    }

    /** Moves past a keyword, given in lower case, if it is the next word in any case. */
    public boolean takeWord(String keyword) {
        int start = at;
        boolean found = takeStart(keyword) && atSeparator();
        at = found ? at : start;
        return found;
    }

    /** Likewise, if the next word only begins with it. */
    public boolean takeStart(String keyword) {
        int start = at;
        while (at - start < keyword.length() && (peek() | 0x20) == keyword.charAt(at - start)) {
            at++;
        }
        at = at - start == keyword.length() ? at : start;
        return at > start;
    }

    /** The text between the quote that is next and the one that closes it. */
    public String quoted() {
        int start = ++at;
        while (!take('"')) {
            if (at++ >= text.length) {
                throw BadModelException.truncated("it ends inside a string");
            }
        }
        return between(start, at - 1);
    }

    private String between(int start, int end) {
        return ModelText.of(ByteBuffer.wrap(text, start, end - start));
    }

    /** Whether the next byte can begin a number in digits. */
    public boolean atNumber() {
        int next = peek();
        return isDigit(next) || next == '-' || next == '+' || next == '.';
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** The next word as a number. Every spelling of one that is not finite gives NaN. */
    public double number() {
        int start = at;
        boolean negative = sign();
        long digits = 0;
        int exponent = 0;
        boolean any = false;
        for (boolean fraction = false; at < text.length; at++) {
            int next = text[at];
            if (isDigit(next)) {
                any = true;
                if (digits < MOST_DIGITS) {
                    digits = 10 * digits + next - '0';
                    exponent -= fraction ? 1 : 0;
                } else {
                    exponent += fraction ? 0 : 1;
                }
            } else if (!fraction && (next == '.' || (next == ',' && !separators[',']))) {
                fraction = true;
            } else {
                break;
            }
        }
        if (any && (take('e') || take('E'))) {
            exponent += Math.max(-9999, Math.min(9999, integer()));
        }
        if (!any || !atSeparator()) {
            int end = at;
            at = start;
            String word = word();
            if (NOT_FINITE.matcher(word).matches()) {
                return Double.NaN;
            }
            String fault = word.isEmpty() ? "lacks a number" : "has '" + shortened(word) + "' in place of a number";
            if (!any) {
                throw damaged(fault);
            }
            if (text[end] == '#' || text[end] == '\\') {
                at = end;
            } else if (!warned && !between(end, at).matches("[fF]?[,;]?")) {
                warned = true;
                warnings.accept("line " + line() + " " + fault + ", which is read as " + between(start, end) + ".");
            }
        }
        int size = Math.abs(exponent);
        double power = size < POWERS_OF_TEN.length ? POWERS_OF_TEN[size] : StrictMath.pow(10, size);
        double value = digits == 0 ? 0 : exponent < 0 ? digits / power : digits * power;
        return negative ? -value : value;
    }

    private boolean sign() {
        return !take('+') && take('-');
    }

    /** The digits that are next, with their sign, or 0 if there are none. Too many give a number over a billion. */
    public int integer() {
        boolean negative = sign();
        long value = 0;
        while (isDigit(peek())) {
            value = Math.min(Integer.MAX_VALUE, 10 * value + text[at++] - '0');
        }
        return (int) (negative ? -value : value);
    }

    /** A word as a message may quote it. */
    public static String shortened(String word) {
        return word.length() > 40 ? word.substring(0, 40) + "..." : word;
    }

    /** The refusal of the current line. {@code fault} follows "line 7". */
    public BadModelException damaged(String fault) {
        return BadModelException.truncated("line " + line() + " " + fault);
    }

    private long line() {
        return 1
                + IntStream.range(0, Math.min(at, text.length))
                        .filter(i -> text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r')))
                        .count();
    }
}
