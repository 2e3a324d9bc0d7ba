package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.Failure;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.culling.Culler;
import java.util.BitSet;

/** A technique's search, as a culler. It refuses an answer that is no list of ids, and names the technique. */
final class CheckedSearch implements Culler {
    private final String technique;
    private final CullingTechnique.Search search;
    private final int count;
    private final BitSet seen;

    /** {@code seen} is a set to work in. It is empty between calls. */
    CheckedSearch(String technique, CullingTechnique.Search search, int count, BitSet seen) {
        this.technique = technique;
        this.search = search;
        this.count = count;
        this.seen = seen;
    }

    @Override
    public int cull(Frustum frustum, double x, double y, double z, int[] ids) {
        int found = search.find(frustum.translated(-x, -y, -z), ids);
        if (found < 0 || found > count) {
            throw wrong("found " + found + " instances");
        }
        try {
            for (int i = 0; i < found; i++) {
                if (ids[i] < 0 || ids[i] >= count || seen.get(ids[i])) {
                    throw wrong("gave the id " + ids[i] + (ids[i] < 0 || ids[i] >= count ? "" : " twice"));
                }
                seen.set(ids[i]);
            }
        } finally {
            seen.clear();
        }
        return found;
    }

    private Failure wrong(String what) {
        return Failure.ofRun("the culling technique '" + technique + "' " + what + ", in a field of " + count);
    }
}
