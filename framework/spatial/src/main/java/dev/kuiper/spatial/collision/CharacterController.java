package dev.kuiper.spatial.collision;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An upright capsule, or a sphere, that moves and slides along triangle meshes. Up is +Y. It walks up slopes and steps,
 * keeps to the ground on the way down, and slides off what is too steep. Gravity and jumps are the caller's:
 *
 * <pre>{@code
 * rise = (player.isOnGround() ? (jump ? 5 : 0) : player.hitCeiling() ? 0 : rise) - 9.8 * seconds;
 * player.move(level, motion.set(east, rise, south).mul(seconds));
 * }</pre>
 *
 * <p>Every move is swept, so at no speed does it pass through a triangle, from either side. It rests touching a surface,
 * and may overlap one by 1% of its radius. A move allocates nothing, and its result has the same bits on every machine.
 * One thread at a time may use a controller.
 */
public final class CharacterController {
    /** How far from the origin doubles still resolve the skin, in radii. */
    private static final double RANGE = 1e11;

    /** A move is cut into strides of this many radii, so that it follows the ground and takes stairs one by one. */
    private static final double STRIDE = 0.5;

    private static final int MOST_STRIDES = 64;
    private static final int MOST_SLIDES = 8;

    /** A step is tried with less lift too, since the head may not pass under a lintel with all of it. */
    private static final int LIFTS = 3;

    /** Lets a slope that is exactly at the limit pass, though its corners were rounded to floats. */
    private static final double SLOPE_TOLERANCE = 1e-4;

    private final CapsuleBody body;
    private final Vector3d position;
    private final Vector3d normal;
    private final double radius;
    private final double skin;
    private final double stepHeight;
    private final double slopeCosine;
    private final double slopeTangent;

    private final Vector3d strideStart = new Vector3d();
    private final Vector3d withoutStep = new Vector3d();
    private final Vector3d landing = new Vector3d();
    private final Vector3d lastPlane = new Vector3d();
    private final Vector3d planeBefore = new Vector3d();

    private boolean onGround;
    private boolean hitCeiling;

    /** The height of the point that it stands on. On an edge or a slope, that is above its lowest point. */
    private double groundHeight;

    /**
     * A controller at the origin.
     *
     * @param radius from 10^-30 to 10^30
     * @param height from end to end: twice the radius for a sphere, and at most a million times the radius
     * @param stepHeight of the highest step that it walks up or down, from 0 to its height. Its round foot also rolls over
     *     edges up to {@code radius * (1 - cos(slopeLimit))} high.
     * @param slopeLimit the steepest ground, in radians from the level: at least 0, and below pi/2
     */
    public CharacterController(double radius, double height, double stepHeight, double slopeLimit) {
        if (!(radius >= 1e-30 && radius <= 1e30)) {
            throw new IllegalArgumentException("The radius must be from 1e-30 to 1e30, not " + radius);
        }
        if (!(height >= 2 * radius && height <= 1e6 * radius)) {
            throw new IllegalArgumentException(
                    "The height must be from 2 to a million times the radius of %s, not %s".formatted(radius, height));
        }
        if (!(stepHeight >= 0 && stepHeight <= height)) {
            throw new IllegalArgumentException(
                    "The step height must be from 0 to the height of %s, not %s".formatted(height, stepHeight));
        }
        if (!(slopeLimit >= 0 && slopeLimit < Math.PI / 2)) {
            throw new IllegalArgumentException(
                    "The slope limit must be in radians, at least 0 and below pi/2, not " + slopeLimit);
        }
        this.radius = radius;
        this.stepHeight = stepHeight;
        body = new CapsuleBody(radius, height);
        position = body.position;
        normal = body.normal;
        skin = CapsuleBody.SKIN * radius;
        slopeCosine = StrictMath.cos(slopeLimit + SLOPE_TOLERANCE * (Math.PI / 2 - slopeLimit)) * (1 - 1e-7);
        slopeTangent = StrictMath.tan(slopeLimit);
    }

    /** Its lowest point. The vector is a view, which changes as it moves. */
    public Vector3dc position() {
        return position;
    }

    /** Whether the last move ended on ground: a slope within the limit, an edge, or a crease that holds it. */
    public boolean isOnGround() {
        return onGround;
    }

    /** Whether something overhead stopped the last move's rise. */
    public boolean hitCeiling() {
        return hitCeiling;
    }

    /**
     * Puts its lowest point somewhere, whatever is in the way. It is in the air until its next move.
     *
     * @param place within 10^11 radii of the origin along each axis
     */
    public void teleport(Vector3dc place) {
        if (!isInRange(place.x(), place.y(), place.z())) {
            throw outOfRange("position must be finite and", place);
        }
        position.set(place);
        onGround = false;
        hitCeiling = false;
    }

    /**
     * Moves as far as the meshes allow, sliding along what is in the way. If it starts in a triangle, as after a
     * teleport or a change of the meshes, it first leaves it by a short way. Meshes are surfaces, so the inside of a
     * closed one is a room.
     *
     * @param motion the velocity times the step's seconds. Its level part keeps its length on slopes. Any rise leaves the
     *     ground.
     */
    public void move(PlacedMeshes meshes, Vector3dc motion) {
        double dx = motion.x();
        double dy = motion.y();
        double dz = motion.z();
        if (!isInRange(position.x + dx, position.y + dy, position.z + dz)) {
            throw outOfRange("motion must be finite and end", motion);
        }
        hitCeiling = false;
        if (body.depenetrate(meshes) || dy > 0) {
            onGround = false;
        }
        double strides = Math.ceil(Math.sqrt(dx * dx + dz * dz) / (STRIDE * radius));
        int count = (int) Math.max(1, Math.min(MOST_STRIDES, strides));
        for (int i = 0; i < count; i++) {
            if (dy > 0) {
                hitCeiling = hitCeiling || slideVertically(meshes, dy / count);
                slideLevel(meshes, dx / count, dz / count);
            } else {
                walk(meshes, dx / count, dy / count, dz / count);
            }
        }
    }

    private boolean isInRange(double x, double y, double z) {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) <= RANGE * radius;
    }

    private IllegalArgumentException outOfRange(String rule, Vector3dc v) {
        return new IllegalArgumentException("The %s within %s of the origin, which is 1e11 radii, not %s, %s, %s"
                .formatted(rule, RANGE * radius, v.x(), v.y(), v.z()));
    }

    /** One stride that does not rise: sideways, over a step if need be, and then down. */
    private void walk(PlacedMeshes meshes, double dx, double dy, double dz) {
        strideStart.set(position);
        boolean blocked = slideLevel(meshes, dx, dz);
        if (blocked && onGround && stepHeight > 0 && stepUp(meshes, dx, dz)) {
            return;
        }
        double drop = onGround ? dropToGround(dx, dz) : 2 * skin;
        landing.set(position);
        onGround = slideVertically(meshes, -drop);
        if (!onGround) {
            position.set(landing);
            onGround = slideVertically(meshes, dy);
        }
        if (onGround) {
            groundHeight = body.contact.y;
        }
    }

    /** How far down the ground may be after a stride, and still be followed. */
    private double dropToGround(double dx, double dz) {
        double lowest = Math.min(strideStart.y, groundHeight - stepHeight);
        return position.y - lowest + Math.sqrt(dx * dx + dz * dz) * slopeTangent + 2 * skin;
    }

    /** Tries a blocked stride again as up, across and down. It keeps that if it gets farther and ends on a step. */
    private boolean stepUp(PlacedMeshes meshes, double dx, double dz) {
        withoutStep.set(position);
        double wallX = normal.x;
        double wallZ = normal.z;
        double fullLift = Math.max(0, groundHeight - strideStart.y) + stepHeight;
        double lift = fullLift;
        for (int i = 0; i < LIFTS; i++, lift /= 2) {
            position.set(strideStart);
            body.advance(meshes, 0, lift, 0);
            slideLevel(meshes, dx, dz);
            double gain = (position.x - withoutStep.x) * dx + (position.z - withoutStep.z) * dz;
            if (gain <= 0.01 * (dx * dx + dz * dz) || body.advance(meshes, 0, -dropToGround(dx, dz), 0) == 1) {
                continue;
            }
            if (touchesStep(meshes)) {
                groundHeight = body.contact.y;
                return true;
            }
            if (isOnRiser(meshes, strideStart.y + fullLift, wallX, wallZ)) {
                return true;
            }
        }
        position.set(withoutStep);
        return false;
    }

    /** Whether the steep face that it has landed on is the slanted front of a step, which a short stride cannot clear. */
    private boolean isOnRiser(PlacedMeshes meshes, double top, double wallX, double wallZ) {
        double level = Math.sqrt(wallX * wallX + wallZ * wallZ);
        if (level == 0 || body.contact.y > groundHeight + stepHeight) {
            return false;
        }
        landing.set(position);
        body.advance(meshes, 0, Math.max(0, top - position.y), 0);
        body.advance(meshes, -wallX / level * radius, 0, -wallZ / level * radius);
        boolean step = body.advance(meshes, 0, landing.y - position.y - 2 * skin, 0) < 1 && touchesStep(meshes);
        position.set(landing);
        return step;
    }

    private boolean touchesStep(PlacedMeshes meshes) {
        return body.contact.y <= groundHeight + stepHeight + skin && touchesGround(meshes);
    }

    private boolean touchesGround(PlacedMeshes meshes) {
        return normal.y >= slopeCosine || body.isClearAboveContact(meshes, slopeCosine);
    }

    /**
     * Moves sideways, up any slope within the limit and along whatever is steeper, and says whether it met such a wall.
     * Each slide is the wanted motion's own projection. It never turns back, so nothing jitters in a corner.
     */
    private boolean slideLevel(PlacedMeshes meshes, double dx, double dz) {
        double x = dx;
        double z = dz;
        double left = 1;
        double gradientX = 0;
        double gradientZ = 0;
        double wallX = 0;
        double wallZ = 0;
        boolean blocked = false;
        for (int i = 0; i < MOST_SLIDES; i++) {
            double rise = Math.max(0, gradientX * x + gradientZ * z);
            double share = body.advance(meshes, left * x, left * rise, left * z);
            if (share == 1) {
                break;
            }
            left *= 1 - share;
            if (normal.y >= slopeCosine) {
                gradientX = -normal.x / normal.y;
                gradientZ = -normal.z / normal.y;
                continue;
            }
            // On a slope, the way along a wall that leans is the line where the two meet.
            blocked = true;
            double outX = normal.x + (rise > 0 ? normal.y * gradientX : 0);
            double outZ = normal.z + (rise > 0 ? normal.y * gradientZ : 0);
            double into = (dx * outX + dz * outZ) / (outX * outX + outZ * outZ);
            x = into < 0 ? dx - into * outX : dx;
            z = into < 0 ? dz - into * outZ : dz;
            if (share == 0 && x * wallX + z * wallZ < -1e-9 * (Math.abs(dx) + Math.abs(dz))) {
                break;
            }
            wallX = outX;
            wallZ = outZ;
        }
        return blocked;
    }

    /** Moves up or down, along steep faces and their creases, and says whether a ceiling or the ground stopped it. */
    private boolean slideVertically(PlacedMeshes meshes, double dy) {
        double x = 0;
        double y = 1;
        double z = 0;
        double left = dy;
        lastPlane.zero();
        planeBefore.zero();
        for (int i = 0; i < MOST_SLIDES; i++) {
            double share = body.advance(meshes, left * x, left * y, left * z);
            if (share == 1) {
                return false;
            }
            if (dy > 0 ? normal.y <= -slopeCosine : normal.y > 0 && touchesGround(meshes)) {
                return true;
            }
            if (share * Math.abs(left) > 5 * skin) {
                lastPlane.zero();
                planeBefore.zero();
            }
            left *= 1 - share;
            x = -normal.y * normal.x;
            y = 1 - normal.y * normal.y;
            z = -normal.y * normal.z;
            if (enters(lastPlane, dy, x, y, z)) {
                x = normal.y * lastPlane.z - normal.z * lastPlane.y;
                y = normal.z * lastPlane.x - normal.x * lastPlane.z;
                z = normal.x * lastPlane.y - normal.y * lastPlane.x;
                double level = x * x + z * z;
                if (level >= slopeCosine * slopeCosine * (level + y * y)) {
                    return true;
                }
                double scale = y / (level + y * y);
                x *= scale;
                y *= scale;
                z *= scale;
                if (enters(planeBefore, dy, x, y, z)) {
                    return true;
                }
            }
            planeBefore.set(lastPlane);
            lastPlane.set(normal);
        }
        return false;
    }

    /** Whether a direction goes into a plane, after it is reversed if {@code sign} is negative. */
    private static boolean enters(Vector3d plane, double sign, double x, double y, double z) {
        return Math.signum(sign) * (plane.x * x + plane.y * y + plane.z * z) < -1e-9;
    }
}
