package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.PairSearch.share;

import dev.kuiper.spatial.internal.Workers;
import java.util.Arrays;

/**
 * A Verlet list. Each sphere has a copy that is inflated by a {@link Skin} and stays put, and only the pairs whose
 * copies touch are tested. A sphere that escapes gets a new copy, whose pairs join the list. Its old pairs stay, since
 * a pair too many costs only a test. A {@link CostModel} says when to build the list anew, and when to do without.
 */
public final class VerletList {
    private final SphereArrays rows;
    private final PairSearch search;
    private final int parts;
    private final PackedSpheres packed;
    private final SphereArrays inflated;
    private final PairList near;
    private final EscapeKernel escapeKernel;
    private final EscapeeSearch escapeeSearch;
    private final MotionSample sample = new MotionSample();
    private final Skin skin = new Skin();
    private final CostModel model = new CostModel();

    private final Workers.Job checkJob = (part, thread) -> check(part);
    private final Workers.Job inflateJob = (part, thread) -> inflate(part);
    private final Workers.Job packJob = (part, thread) -> pack(part);
    private final Workers.Job testJob = (part, thread) -> test(part);

    /** Each part lists its escapees from where its share of the rows begins, up to its entry in {@link #escapeeEnds}. */
    private final int[] escapees;

    private final int[] escapeeEnds;
    private final TouchKernel[] touchKernels;

    /** What each part finds. The first writes straight into the answer. */
    private final PairList[] touching;

    private int count;

    /** How many rows count in both this step and the one before. */
    private int known;

    private boolean hasList;

    /** A list that reads {@code rows} as they change, and splits its work into {@code parts} parallel jobs. */
    public VerletList(SphereArrays rows, CollisionDomain domain, PairKernels kernels, PairSearch search, int parts) {
        this.rows = rows;
        this.search = search;
        this.parts = parts;
        int capacity = rows.xs.length;
        packed = new PackedSpheres(rows);
        inflated = new SphereArrays(capacity);
        near = new PairList(capacity);
        escapeKernel = kernels.escapes();
        escapeeSearch = new EscapeeSearch(inflated, domain);
        escapees = new int[capacity];
        escapeeEnds = new int[parts];
        touchKernels = new TouchKernel[parts];
        Arrays.setAll(touchKernels, part -> kernels.touches(rows, domain));
        touching = new PairList[parts];
        for (int part = 1; part < parts; part++) {
            touching[part] = new PairList(capacity);
        }
    }

    /** Replaces the contents of a list with the pairs that touch now among the first {@code count} rows. */
    public void find(int count, PairList pairs) {
        known = Math.min(this.count, count);
        this.count = count;
        model.beginStep(count);
        if (known > 0) {
            sample.observe(rows, packed, known);
            hasList = (hasList && mend()) || build();
        }
        Workers.SHARED.run(parts, packJob);
        if (hasList) {
            touching[0] = pairs;
            Workers.SHARED.run(parts, testJob);
            for (int part = 1; part < parts; part++) {
                pairs.addAll(touching[part]);
            }
            model.tested(near.size);
        } else {
            search.find(rows, count, pairs);
            model.searched();
        }
        model.endStep(pairs.size);
    }

    /** Whether the last step tested a list. */
    boolean hasList() {
        return hasList;
    }

    /** Gives the escapees new copies and lists their pairs, unless the list is no longer worth that. */
    private boolean mend() {
        int size = listEscapees();
        if (!model.keeps(near.size, size)) {
            return false;
        }
        if (size == 0) {
            return true;
        }
        for (int i = 0; i < size; i++) {
            skin.inflate(rows, packed, escapees[i], inflated);
        }
        boolean isFirst = escapeeSearch.isEmpty();
        boolean finished = escapeeSearch.find(escapees, size, count, 1.5 * model.search());
        model.mended(size, escapeeSearch.cost, isFirst);
        if (finished) {
            near.merge(escapeeSearch.pairs);
        }
        return finished;
    }

    /** A row that did not count in the last step has missed its new neighbours, so it is an escapee too. */
    private int listEscapees() {
        Workers.SHARED.run(parts, checkJob);
        int size = 0;
        for (int part = 0; part < parts; part++) {
            int first = share(known, part, parts);
            System.arraycopy(escapees, first, escapees, size, escapeeEnds[part] - first);
            size += escapeeEnds[part] - first;
        }
        for (int id = known; id < count; id++) {
            escapees[size++] = id;
        }
        return size;
    }

    private boolean build() {
        if (!model.plan(sample, skin)) {
            return false;
        }
        escapeeSearch.reset(count, sample.usualRadius(skin), sample.extent(rows.xs), sample.extent(rows.ys));
        Workers.SHARED.run(parts, inflateJob);
        search.find(inflated, count, near);
        model.built(near.size);
        return true;
    }

    private void check(int part) {
        int first = share(known, part, parts);
        escapeeEnds[part] = escapeKernel.list(rows, inflated, first, share(known, part + 1, parts), escapees, first);
    }

    private void inflate(int part) {
        for (int id = share(count, part, parts), end = share(count, part + 1, parts); id < end; id++) {
            skin.inflate(rows, packed, id, inflated);
        }
    }

    private void pack(int part) {
        packed.update(share(count, part, parts), share(count, part + 1, parts));
    }

    private void test(int part) {
        touchKernels[part].keepTouching(
                packed, near, share(near.size, part, parts), share(near.size, part + 1, parts), count, touching[part]);
    }
}
