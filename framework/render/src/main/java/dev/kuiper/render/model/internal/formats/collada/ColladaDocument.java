package dev.kuiper.render.model.internal.formats.collada;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.formats.shared.TextScanner;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A Collada file's elements, by id, and the arrays that they hold. */
final class ColladaDocument {
    private static final Pattern END = Pattern.compile("</COLLADA\\s*>");

    final Element root;

    /** Stands for an element that is not there. It has no attributes, text or children. */
    final Element absent = new Element("absent");

    private final ReadContext context;
    /** By tag and id, since exporters give a mesh, its node and its material the same id. */
    private final Map<String, Element> identified = new HashMap<>();

    private final Map<Element, double[]> arrays = new HashMap<>();

    /** The parser is lenient, as it must be: many exporters write names and paths with no escapes. */
    ColladaDocument(byte[] file, ReadContext context) {
        this.context = context;
        String text = decoded(ModelText.withoutMark(file));
        if (!END.matcher(text).find(Math.max(0, text.lastIndexOf("</COLLADA")))) {
            throw BadModelException.truncated("'</COLLADA>' is missing");
        }
        root = first(Jsoup.parse(text, "", Parser.xmlParser()), "COLLADA");
        for (Element element : root.getAllElements()) {
            if (element.hasAttr("id")) {
                identified.put(element.tagName() + "#" + element.attr("id"), element);
            }
        }
    }

    /** XML may be UTF-16 with no mark. A declared encoding counts for nothing else, since it is so often wrong. */
    private static String decoded(byte[] file) {
        if (!ModelText.head(file, 2).contains("\0")) {
            return ModelText.of(ByteBuffer.wrap(file));
        }
        return new String(file, file[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
    }

    boolean exists(Element element) {
        return !element.equals(absent);
    }

    static List<Element> children(Element parent, String tag) {
        return parent.children().stream()
                .filter(child -> child.tagName().equals(tag))
                .toList();
    }

    /** The end of a path of children. */
    Element child(Element parent, String... path) {
        Element at = parent;
        for (String tag : path) {
            at = children(at, tag).stream().findFirst().orElse(absent);
        }
        return at;
    }

    /** The first element with a tag at any depth. */
    Element first(Element ancestor, String tag) {
        return ancestor.stream()
                .filter(each -> each.tagName().equals(tag))
                .findFirst()
                .orElse(absent);
    }

    /** The element of a tag that a URL or an id means. */
    Element find(String tag, String url) {
        String id = url.strip().replaceFirst("^#", "");
        Element found = identified.get(tag + "#" + id);
        return found != null ? found : identified.getOrDefault(tag + "#" + ModelText.percentDecoded(id), absent);
    }

    /** Likewise, but a child of {@code owner} goes first, since ids repeat in files that were joined. */
    Element find(Element owner, String tag, String url) {
        return children(owner, tag).stream()
                .filter(child -> url.equals("#" + child.attr("id")))
                .findFirst()
                .orElseGet(() -> find(tag, url));
    }

    /** The source that one of an element's inputs names. */
    Element input(Element parent, String semantic) {
        Element owner = parent.parent();
        return children(parent, "input").stream()
                .filter(input -> input.attr("semantic").equals(semantic))
                .map(input -> find(owner == null ? parent : owner, "source", input.attr("source")))
                .findFirst()
                .orElse(absent);
    }

    double[] numbers(Element element) {
        return arrays.computeIfAbsent(element, unread -> TextScanner.numbers(element.wholeText(), context::warn));
    }

    double number(Element element, double otherwise) {
        String text = element.text();
        return text.equalsIgnoreCase("true") ? 1 : text.equalsIgnoreCase("false") ? 0 : number(text, otherwise);
    }

    /** The number that a text begins with, if it does. */
    double number(String text, double otherwise) {
        TextScanner in = new TextScanner(text.getBytes(UTF_8), "", context::warn);
        return in.hasMore() && in.atNumber() ? in.number() : otherwise;
    }

    /** A source's array of numbers as it is written. */
    double[] floats(Element source) {
        Element array = find(source, "float_array", first(source, "accessor").attr("source"));
        return numbers(
                exists(array)
                        ? array
                        : child(source, exists(child(source, "int_array")) ? "int_array" : "float_array"));
    }

    List<String> names(Element source) {
        String text = child(source, "Name_array").text()
                + child(source, "IDREF_array").text();
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }

    /** A source's values as rows of {@code width} numbers, in the order of their names. Any that it lacks are 0. */
    double[] rows(Element source, int width) {
        double[] array = floats(source);
        Element accessor = first(source, "accessor");
        List<Element> params = children(accessor, "param");
        int offset = Math.max(0, (int) number(accessor.attr("offset"), 0));
        int stride = Math.max(1, (int) number(accessor.attr("stride"), params.isEmpty() ? width : params.size()));
        int[] columns = IntStream.range(0, width).toArray();
        for (int column = 0; column < params.size(); column++) {
            String name = params.get(column).attr("name");
            int axis = name.length() == 1 ? "XYZ_RGBASTP_UV".indexOf(name) % 4 : -1;
            if (axis >= 0 && axis < width) {
                columns[axis] = column;
            }
        }
        double[] rows = new double[width * (int) Math.max(0, (array.length - offset + stride - 1L) / stride)];
        for (int i = 0; i < rows.length; i++) {
            long at = offset + (long) (i / width) * stride + columns[i % width];
            rows[i] = columns[i % width] < stride && at < array.length ? array[(int) at] : 0;
        }
        return rows;
    }
}
