package dev.kuiper.render.model.internal.formats.collada;

import static dev.kuiper.render.model.internal.formats.collada.ColladaDocument.children;
import static java.util.Objects.requireNonNull;

import dev.kuiper.render.model.internal.formats.shared.Affine;
import dev.kuiper.render.model.internal.formats.shared.ClipBaker;
import dev.kuiper.render.model.internal.formats.shared.Curve;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jsoup.nodes.Element;

/** Collada's stacks of transforms, at rest and as its animations change their numbers. */
final class ColladaAnimation {
    /** An id, the path of sids below it, and a member or up to two indices. */
    private static final Pattern TARGET =
            Pattern.compile("(.*?)(?:\\.(X|Y|Z|ANGLE)|\\((\\d{1,6})\\)(?:\\((\\d)\\))?)?");

    private static final Map<String, Integer> SIZES =
            Map.of("matrix", 16, "translate", 3, "rotate", 4, "scale", 3, "lookat", 9, "skew", 7);

    private final ColladaDocument document;
    private final ReadContext context;
    /** The model's nodes for each node of the file, and for each source of morph weights. */
    private final Map<Element, List<Integer>> nodes = new LinkedHashMap<>();

    private final Map<Element, List<Integer>> morphs = new LinkedHashMap<>();
    /** In the clip that is being read, the curve for each index of a transform's or a source's numbers. */
    private final Map<Element, Map<Integer, Curve>> curves = new HashMap<>();

    ColladaAnimation(ColladaDocument document, ReadContext context) {
        this.document = document;
        this.context = context;
    }

    void addNode(Element node, int index) {
        nodes.computeIfAbsent(node, absent -> new ArrayList<>()).add(index);
    }

    void addMorph(Element weights, int index) {
        if (document.exists(weights)) {
            morphs.computeIfAbsent(weights, absent -> new ArrayList<>()).add(index);
        }
    }

    /** A node's transform, before any clip is read. */
    Matrix4d rest(Element node) {
        return transform(stack(node), 0);
    }

    private static List<Element> stack(Element node) {
        return node.children().stream()
                .filter(child -> SIZES.containsKey(child.tagName()))
                .toList();
    }

    private double[] at(Element element, double[] rest, double time) {
        double[] numbers = rest.clone();
        curves.getOrDefault(element, Map.of()).forEach((index, curve) -> {
            if (index < numbers.length) {
                numbers[index] = curve.at(time);
            }
        });
        return numbers;
    }

    private Matrix4d transform(List<Element> stack, double time) {
        Matrix4d matrix = new Matrix4d();
        for (Element step : stack) {
            double[] n = at(step, document.numbers(step), time);
            if (n.length < SIZES.getOrDefault(step.tagName(), 0)) {
                context.leaveOut("'" + step.tagName() + "' transforms that have too few numbers");
                continue;
            }
            switch (step.tagName()) {
                case "matrix" -> matrix.mul(Affine.byRows(n, 0));
                case "translate" -> matrix.translate(n[0], n[1], n[2]);
                case "scale" -> matrix.scale(n[0], n[1], n[2]);
                case "lookat" ->
                    matrix.mul(new Matrix4d()
                            .setLookAt(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8])
                            .invertAffine());
                case "rotate" -> {
                    Vector3d axis = new Vector3d(n[0], n[1], n[2]);
                    if (axis.lengthSquared() != 0) {
                        matrix.rotate(Math.toRadians(n[3]), axis.normalize());
                    }
                }
                default -> context.leaveOut("skews");
            }
        }
        return matrix;
    }

    /** A file that names no clips has one, unless its animations are alternatives for the same targets. */
    void readClips() {
        List<Element> clips = libraries("library_animation_clips", "animation_clip");
        for (Element clip : clips) {
            List<Element> parts = children(clip, "instance_animation").stream()
                    .map(instance -> document.find("animation", instance.attr("url")))
                    .toList();
            bake(clip, nameOf(clip), parts);
        }
        List<Element> all = clips.isEmpty() ? libraries("library_animations", "animation") : List.of();
        List<String> targets = all.stream()
                .flatMap(each -> each.getElementsByTag("channel").stream()
                        .map(channel -> channel.attr("target"))
                        .distinct())
                .toList();
        if (all.size() == 1 || Set.copyOf(targets).size() < targets.size()) {
            all.forEach(each -> bake(each, nameOf(each), List.of(each)));
        } else {
            bake(document.root, "", all);
        }
    }

    private List<Element> libraries(String library, String tag) {
        return children(document.root, library).stream()
                .flatMap(each -> children(each, tag).stream())
                .toList();
    }

    private static String nameOf(Element element) {
        return element.attr(element.attr("name").isEmpty() ? "id" : "name");
    }

    private void bake(Element clip, String name, List<Element> animations) {
        curves.clear();
        ClipBaker.bake(context, name, baker -> {
            animations.forEach(each -> each.getElementsByTag("channel").forEach(this::channel));
            baker.range(
                    document.number(clip.attr("start"), 0),
                    document.number(clip.attr("end"), Double.POSITIVE_INFINITY));
            nodes.forEach((node, indices) -> {
                List<Element> stack = stack(node);
                List<Curve> moving = curvesOf(stack);
                // Halfway between two matrices, number by number, is a shrunken one.
                boolean refined = stack.stream()
                        .noneMatch(step -> curves.getOrDefault(step, Map.of()).size() == 16);
                if (!moving.isEmpty()) {
                    indices.forEach(index -> baker.move(index, moving, refined, time -> transform(stack, time)));
                }
            });
            morphs.forEach((source, indices) -> {
                List<Curve> morphing = curvesOf(List.of(source));
                double[] rest = document.floats(source);
                if (!morphing.isEmpty() && rest.length > 0) {
                    indices.forEach(index -> baker.morph(index, morphing, time -> at(source, rest, time)));
                }
            });
        });
    }

    private List<Curve> curvesOf(List<Element> elements) {
        return elements.stream()
                .flatMap(element -> curves.getOrDefault(element, Map.of()).values().stream())
                .toList();
    }

    private void channel(Element channel) {
        Element sampler = document.find(requireNonNull(channel.parent()), "sampler", channel.attr("source"));
        double[] times = document.floats(document.input(sampler, "INPUT"));
        double[] values = document.floats(document.input(sampler, "OUTPUT"));
        Matcher parts = TARGET.matcher(channel.attr("target"));
        if (times.length == 0 || !parts.matches()) {
            return;
        }
        Element target = target(parts.group(1));
        if (!document.exists(target)) {
            if (Arrays.stream(values).distinct().count() > 1) {
                context.leaveOut("animations of '" + parts.group(1).replaceFirst(".*/", "") + "'");
            }
            return;
        }
        int first = parts.group(2) != null
                ? "XYZA".indexOf(parts.group(2).charAt(0))
                : (int) (document.number(String.valueOf(parts.group(3)), 0)
                        + 4 * document.number(String.valueOf(parts.group(4)), 0));
        int width = values.length / times.length;
        if (width == 0 || values.length % times.length != 0) {
            throw new BadModelException("its keys are missing, or do not fit their times");
        }
        List<String> modes = document.names(document.input(sampler, "INTERPOLATION"));
        double[] in = document.floats(document.input(sampler, "IN_TANGENT"));
        double[] out = document.floats(document.input(sampler, "OUT_TANGENT"));
        for (int column = 0; column < width; column++) {
            curves.computeIfAbsent(target, absent -> new HashMap<>())
                    .put(first + column, curve(times, values, column, modes, in, out));
        }
    }

    /** A transform of a node, or a morph's weights. */
    private Element target(String path) {
        int slash = path.indexOf('/');
        if (slash < 0) {
            Element source = document.find("source", path);
            return document.exists(source)
                    ? source
                    : Objects.requireNonNullElse(
                            document.find("float_array", path).parent(), source);
        }
        String sid = path.substring(path.lastIndexOf('/') + 1);
        Element node = document.find("node", path.substring(0, slash));
        for (String step : path.substring(slash + 1).split("/", -1)) {
            node = node.stream()
                    .filter(each ->
                            each.tagName().equals("node") && each.attr("sid").equals(step) && !step.equals(sid))
                    .findFirst()
                    .orElse(node);
        }
        return stack(node).stream()
                .filter(step -> step.attr("sid").equals(sid))
                .findFirst()
                .orElse(document.absent);
    }

    private static Curve curve(
            double[] times, double[] all, int column, List<String> modes, double[] in, double[] out) {
        int width = all.length / times.length;
        double[] values = new double[times.length];
        Arrays.setAll(values, key -> all[width * key + column]);
        Curve curve = new Curve(times, values);
        // A tangent is a time and a value, or in older files a value alone.
        int size = in.length == out.length && in.length % all.length == 0 ? in.length / all.length : 0;
        for (int key = 0; key + 1 < times.length && !modes.isEmpty(); key++) {
            String mode = modes.get(Math.min(key, modes.size() - 1));
            int from = size * (width * key + column);
            int to = from + size * width;
            double third = (times[key + 1] - times[key]) / 3;
            if (mode.equals("STEP")) {
                curve.step(key);
            } else if (mode.equals("BEZIER") && size == 2) {
                curve.bezier(key, out[from], out[from + 1], in[to], in[to + 1]);
            } else if (mode.equals("BEZIER") && size == 1) {
                curve.bezier(key, times[key] + third, out[from], times[key + 1] - third, in[to]);
            } else if (mode.equals("HERMITE") && size > 0) {
                curve.bezier(
                        key,
                        times[key] + third,
                        values[key] + out[from + size - 1] / 3,
                        times[key + 1] - third,
                        values[key + 1] - in[to + size - 1] / 3);
            }
        }
        return curve;
    }
}
