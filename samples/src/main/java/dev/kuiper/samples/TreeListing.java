package dev.kuiper.samples;

import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A model's nodes as the lines of an indented tree. A long tree is folded, so that what follows it stays on the screen. */
final class TreeListing {
    /** This many nodes are printed whole. A character with all its fingers has fewer. */
    private static final int MOST_WHOLE = 150;

    private static final int MOST_FOLDED_LINES = 40;

    private final Model model;
    private final List<Integer> roots = new ArrayList<>();
    private final List<List<Integer>> children;
    private final long[] triangles;

    /** The nodes and the triangles at and below each node. */
    private final long[] nodesBelow;

    private final long[] trianglesBelow;

    private TreeListing(Model model) {
        this.model = model;
        int count = model.nodes().size();
        children = Stream.<List<Integer>>generate(ArrayList::new).limit(count).toList();
        for (int node = 0; node < count; node++) {
            int parent = model.nodes().get(node).parent();
            (parent < 0 ? roots : children.get(parent)).add(node);
        }
        triangles = new long[count];
        model.parts().forEach(part -> triangles[part.node()] += part.mesh().triangles());
        trianglesBelow = triangles.clone();
        nodesBelow = new long[count];
        for (int node = count - 1; node >= 0; node--) {
            nodesBelow[node] = 1 + sum(nodesBelow, children.get(node));
            trianglesBelow[node] += sum(trianglesBelow, children.get(node));
        }
    }

    static List<String> lines(Model model) {
        TreeListing tree = new TreeListing(model);
        if (model.nodes().size() <= MOST_WHOLE) {
            return tree.lines(MOST_WHOLE);
        }
        int limit = 1;
        while (tree.lines(limit + 1).size() <= MOST_FOLDED_LINES) {
            limit++;
        }
        List<String> lines = tree.lines(limit);
        lines.add("(" + counted(model.nodes().size(), "node") + " in all; --json lists every name)");
        return lines;
    }

    /** With at most {@code limit} levels, and as many children of each node. */
    private List<String> lines(int limit) {
        List<String> lines = new ArrayList<>();
        add(roots, 0, limit, lines);
        return lines;
    }

    private void add(List<Integer> siblings, int depth, int limit, List<String> lines) {
        String indent = "  ".repeat(depth);
        int shown = depth < limit ? Math.min(limit, siblings.size()) : 0;
        for (int node : siblings.subList(0, shown)) {
            lines.add(indent + shown(model.nodes().get(node).name()) + triangles(triangles[node]));
            add(children.get(node), depth + 1, limit, lines);
        }
        List<Integer> rest = siblings.subList(shown, siblings.size());
        if (!rest.isEmpty()) {
            lines.add(indent + "... " + counted(sum(nodesBelow, rest), "more node")
                    + triangles(sum(trianglesBelow, rest)));
        }
    }

    /** A name from a file, on one line. */
    static String shown(String name) {
        return name.isEmpty() ? "(unnamed)" : name.replaceAll("\\p{Cc}", " ");
    }

    private static String triangles(long count) {
        return count == 0 ? "" : "  (" + counted(count, "triangle") + ")";
    }

    private static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static long sum(long[] values, List<Integer> nodes) {
        return nodes.stream().mapToLong(node -> values[node]).sum();
    }
}
