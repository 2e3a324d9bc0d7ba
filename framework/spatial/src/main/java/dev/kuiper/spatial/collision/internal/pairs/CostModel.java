package dev.kuiper.spatial.collision.internal.pairs;

/**
 * Decides whether to have a Verlet list, with what skin, and when to drop it. It counts work and reads no clock, so a
 * run can be repeated. Costs are roughly nanoseconds, and only their ratios matter.
 *
 * <p>A forecast can be fooled, so the model also keeps a balance of what its lists have saved or wasted. While that is
 * negative no list is built, which holds any motion to {@link #ALLOWANCE} times the cost of always searching.
 */
final class CostModel {
    private static final double SEARCH_A_SPHERE = 26;
    private static final double SEARCH_A_PAIR = 40;
    private static final double INFLATE_A_SPHERE = 24;
    private static final double CHECK_A_SPHERE = 2.5;
    private static final double TEST_A_PAIR = 5.5;
    private static final double USUAL_ESCAPE = 950;

    private static final double ALLOWANCE = 1.04;

    /** The most searches' worth of savings that later lists may waste. */
    private static final double MOST_BALANCE = 3;

    /** A list is dropped once its steps have exceeded their mean by this share of a search in all. */
    private static final double PATIENCE = 0.3;

    /** The share of what the last list taught that is kept after a step without one. */
    private static final double RETENTION = 0.98;

    /** Touching pairs for each sphere. Spheres that do not touch yet may still be close. */
    private static final double LEAST_CROWDING = 0.05;

    private static final int[] LIFETIMES = {1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 36, 48, 64};

    private int count;
    private int touching;

    /** In searches. */
    private double balance;

    // What lists have taught: the touching pairs for each sphere that their length suggests, and an escape's cost.
    private double crowding = 0.3;
    private double escapeCost = USUAL_ESCAPE;

    // The skin in hand.
    private float typicalRadius;
    private double swelling;

    // The list in hand.
    private long age;
    private double spent;
    private double overrun;

    private double stepCost;

    void beginStep(int count) {
        this.count = count;
        stepCost = 0;
    }

    /** What a step without a list would cost. */
    double search() {
        return SEARCH_A_SPHERE * count + SEARCH_A_PAIR * touching;
    }

    /** Sets the skin that promises the cheapest steps, and returns whether to build a list with it. */
    boolean plan(MotionSample sample, Skin skin) {
        if (balance < 0) {
            return false;
        }
        typicalRadius = sample.median(sample.radii);
        float typicalSpeed = sample.median(sample.speeds);
        double least = 0.9 * search();
        int best = 0;
        boolean bestLeads = false;
        for (int kind = 0; kind < 2; kind++) {
            boolean leads = kind == 1;
            double surprises = sample.jumpRate + (leads ? sample.turnRate : 0);
            double previous = Double.POSITIVE_INFINITY;
            for (int steps : LIFETIMES) {
                skin.set(steps, leads, typicalRadius, typicalSpeed);
                double cost = forecast(sample, skin, steps) + surprises * count * escapeCost;
                if (cost < least) {
                    least = cost;
                    best = steps;
                    bestLeads = leads;
                } else if (cost > previous) {
                    break;
                }
                previous = cost;
            }
        }
        if (best > 0) {
            skin.set(best, bestLeads, typicalRadius, typicalSpeed);
            forecast(sample, skin, best);
        }
        return best > 0;
    }

    /** Whether a list of so many pairs is worth keeping, now that so many spheres have escaped. */
    boolean keeps(int listed, int escapees) {
        double cost = upkeep(listed) + escapees * escapeCost;
        overrun = Math.max(0, overrun + cost - Math.min(spent / age, search()));
        return overrun < PATIENCE * search();
    }

    void searched() {
        stepCost += search();
        crowding *= RETENTION;
        escapeCost = USUAL_ESCAPE + RETENTION * (escapeCost - USUAL_ESCAPE);
    }

    void built(int listed) {
        stepCost += building(listed);
        crowding = listed / swelling / count;
        age = 0;
        spent = 0;
        overrun = 0;
    }

    /** The first search of a list also fills the spatial hash, which says nothing about the cost of an escape. */
    void mended(int escapees, double cost, boolean isFirst) {
        stepCost += cost;
        if (!isFirst) {
            // A handful of escapees say little about the next.
            escapeCost = (256 * escapeCost + cost) / (256 + escapees);
        }
    }

    void tested(int listed) {
        stepCost += upkeep(listed);
        spent += stepCost;
        age++;
    }

    void endStep(int touching) {
        balance = Math.min(balance + ALLOWANCE - stepCost / search(), MOST_BALANCE);
        this.touching = touching;
    }

    /** The mean cost of a step, if the list is rebuilt after so many. */
    private double forecast(MotionSample sample, Skin skin, int steps) {
        double margins = 0;
        double escapes = 0;
        for (int i = 0; i < sample.size; i++) {
            margins += skin.margin(sample.radii[i], sample.speeds[i], sample.growths[i]);
            int covered = (int) (steps * skin.coverage(sample.radii[i], sample.speeds[i], sample.growths[i]));
            int times = steps / (covered + 1);
            escapes += times;
        }
        double ratio = 1 + margins / sample.size / Math.max(typicalRadius, Float.MIN_NORMAL);
        swelling = ratio * ratio * ratio;
        double listed = swelling * Math.max(touching, count * Math.max(crowding, LEAST_CROWDING));
        double mending = count * (EscapeeSearch.AN_ENTRY + escapes / sample.size * escapeCost);
        return upkeep(listed) + (building(listed) + mending) / (steps + 1);
    }

    private double building(double listed) {
        return (SEARCH_A_SPHERE + INFLATE_A_SPHERE) * count + SEARCH_A_PAIR * listed;
    }

    private double upkeep(double listed) {
        return CHECK_A_SPHERE * count + TEST_A_PAIR * listed;
    }
}
