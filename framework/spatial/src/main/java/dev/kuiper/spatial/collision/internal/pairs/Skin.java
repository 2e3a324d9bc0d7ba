package dev.kuiper.spatial.collision.internal.pairs;

/**
 * How a Verlet list inflates a sphere: by enough for a number of steps like its last. A skin that leads is centred half
 * way along that path, so it needs half the margin, but does not survive a turn.
 */
final class Skin {
    /** No margin is wider than so many of the sphere's own radii, or a clump of specks would list all its pairs. */
    private static final float OWN_RADII = 4;

    private static final float TYPICAL_RADII = 2;

    /** Keeps every square finite. */
    private static final float WIDEST = 0x1p50f;

    /** Room for a sphere at rest to tremble, as a share of its radius, and for a point to be inside at all. */
    private static final float REST = 0.01f;

    private static final float LEAST = 1e-15f;

    /** Room for a step to be a little longer than the one before, in steps. */
    private static final float SPARE = 0.1f;

    private float steps;
    private float ahead;
    private float reach;
    private float widest;
    private float typicalSpeed;
    private float leastSpeed;

    void set(int steps, boolean leads, float typicalRadius, float typicalSpeed) {
        this.steps = steps;
        this.typicalSpeed = typicalSpeed;
        ahead = leads ? steps / 2f : 0;
        reach = steps - ahead + SPARE;
        widest = Math.min(TYPICAL_RADII * typicalRadius, WIDEST);
        // Where spheres keep turning they also keep trading speeds.
        leastSpeed = leads ? 0 : typicalSpeed;
    }

    /** The margin of a sphere that moves and grows so much in a step. */
    float margin(float radius, float speed, float growth) {
        float needed = needed(speed, growth);
        float limit = limit(radius);
        // A sphere that jumped will most likely move as the others do.
        return Math.min(needed > limit * steps ? typicalSpeed * steps : needed, limit);
    }

    /** The share of the planned steps that the sphere's margin covers, which is 0 if it does not cover one. */
    float coverage(float radius, float speed, float growth) {
        float needed = needed(speed, growth);
        float limit = limit(radius);
        return needed <= limit ? 1 : needed > limit * steps ? 0 : limit / needed;
    }

    /** Writes a copy that holds the sphere, whatever its last move was. */
    void inflate(SphereArrays rows, PackedSpheres before, int id, SphereArrays inflated) {
        float radius = rows.radii[id];
        float dx = before.movedX(id);
        float dy = before.movedY(id);
        float dz = before.movedZ(id);
        float speed = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
        float growth = before.radiusChange(id);
        float margin = needed(speed, growth);
        float lead = ahead;
        if (margin > widest || margin > OWN_RADII * radius) {
            margin = margin(radius, speed, growth);
            lead *= coverage(radius, speed, growth);
        }
        float x = rows.xs[id] + lead * dx;
        float y = rows.ys[id] + lead * dy;
        float z = rows.zs[id] + lead * dz;
        float rounding = Math.abs(x - rows.xs[id] - lead * dx)
                + Math.abs(y - rows.ys[id] - lead * dy)
                + Math.abs(z - rows.zs[id] - lead * dz);
        inflated.set(id, x, y, z, radius * (1 + REST) + (margin + rounding + LEAST));
    }

    private float needed(float speed, float growth) {
        return (speed < leastSpeed ? leastSpeed : speed) * reach + growth * steps;
    }

    private float limit(float radius) {
        return Math.min(OWN_RADII * radius, widest);
    }
}
