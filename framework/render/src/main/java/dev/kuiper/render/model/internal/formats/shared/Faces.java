package dev.kuiper.render.model.internal.formats.shared;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The polygons of one node, by material. Each is a run of a {@link PolygonMesh}'s corners. */
public final class Faces {
    private static final int[] NO_HOLES = {};

    /** For each material, the first corner and the number of corners of each polygon in turn. */
    final Map<Integer, IntList> runs = new LinkedHashMap<>();

    private final ReadContext context;
    private final Map<Integer, int[]> holes = new HashMap<>();
    private int lastMaterial;
    private @Nullable IntList lastRuns;

    public Faces(ReadContext context) {
        this.context = context;
    }

    public void add(int material, int first, int count) {
        if (count < 3) {
            if (count > 0) {
                context.leaveOut(count == 1 ? "points" : "lines");
            }
            return;
        }
        if (lastRuns == null || material != lastMaterial) {
            lastMaterial = material;
            lastRuns = runs.computeIfAbsent(material, absent -> new IntList());
        }
        lastRuns.add(first);
        lastRuns.add(count);
    }

    /** Says where each hole of a polygon begins, counting from its first corner. */
    public void setHoles(int first, int[] starts) {
        holes.put(first, starts);
    }

    int[] holesOf(int first) {
        return holes.isEmpty() ? NO_HOLES : holes.getOrDefault(first, NO_HOLES);
    }
}
