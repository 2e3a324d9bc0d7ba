package example;

import dev.kuiper.spatial.bounds.DepthRange;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.collision.Bodies;
import dev.kuiper.spatial.collision.BodyPairs;
import dev.kuiper.spatial.culling.Culler;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** A game with no renderer: marbles rain on a field of pegs, and each breaks the first peg that it touches. */
public final class Marbles {
    private static final int MARBLE = 1;
    private static final int PEG = 2;
    private static final int MOST_BODIES = 1000;
    private static final float STEP = 1 / 60f;

    private final Bodies bodies = new Bodies();
    private final Random random = new Random(1);

    // What the game knows of each body, by its index.
    private final boolean[] isMarble = new boolean[MOST_BODIES];
    private final float[] fallSpeeds = new float[MOST_BODIES];

    private int broken;
    private int lost;

    private Marbles() {
        for (int x = -10; x < 10; x++) {
            for (int z = -10; z < 10; z++) {
                bodies.add(x, 0, z, 0.3f, PEG, MARBLE);
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(Culler.simdStatus());
        Marbles game = new Marbles();
        for (int step = 0; step < 600; step++) {
            game.spawn();
            game.fall();
            game.collide();
        }
        System.out.println(game.broken + " pegs were broken, and " + game.lost + " marbles were lost.");
        game.lookAround();
    }

    /** Its mask takes only pegs, so marbles pass through one another. */
    private void spawn() {
        long marble = bodies.add(random.nextFloat(-10, 10), 5, random.nextFloat(-10, 10), 0.2f, MARBLE, PEG);
        isMarble[bodies.index(marble)] = true;
        fallSpeeds[bodies.index(marble)] = 0;
    }

    private void fall() {
        bodies.forEach(body -> {
            int index = bodies.index(body);
            if (isMarble[index]) {
                fallSpeeds[index] += 9.8f * STEP;
                bodies.move(body, bodies.x(body), bodies.y(body) - fallSpeeds[index] * STEP, bodies.z(body));
                if (bodies.y(body) < -5) {
                    bodies.remove(body);
                    lost++;
                }
            }
        });
    }

    private void collide() {
        bodies.step();
        BodyPairs began = bodies.began();
        for (int pair = 0; pair < began.count(); pair++) {
            // An earlier pair of this step may have removed one of the two.
            if (bodies.contains(began.first(pair)) && bodies.contains(began.second(pair))) {
                bodies.remove(began.first(pair));
                bodies.remove(began.second(pair));
                broken++;
            }
        }
    }

    private void lookAround() {
        // Any engine's matrix will do. JOML's own has OpenGL's depth range.
        Matrix4f viewProjection = new Matrix4f().perspective(1, 1.5f, 0.1f, 100).lookAt(0, 4, 12, 0, 0, 0, 0, 1, 0);
        long[] visible = new long[bodies.count()];
        int pegs = bodies.cull(Frustum.of(viewProjection, DepthRange.MINUS_ONE_TO_ONE), PEG, visible);
        System.out.println(pegs + " pegs are in view.");

        bodies.castRay(new Vector3d(-20, 0, 0), new Vector3d(1, 0, 0), 100, PEG)
                .ifPresent(hit ->
                        System.out.println("The first peg of the middle row is at x = " + bodies.x(hit.body()) + "."));
    }
}
