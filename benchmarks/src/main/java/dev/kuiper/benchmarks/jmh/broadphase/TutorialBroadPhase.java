package dev.kuiper.benchmarks.jmh.broadphase;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * The tutorial's way: a list of objects in each cell, and 27 cells a query. To miss nothing, a cell must be as wide as
 * the largest sphere. An object changes lists only when it changes cells, and queries go in cell order, for the cache.
 */
final class TutorialBroadPhase implements BroadPhase {
    private static final class Rock {
        int id;
        int cell;
        float x;
        float y;
        float z;
        float radius;
    }

    private final CollisionScene scene;
    private final Rock[] rocks;
    private final List<List<Rock>> cells = new ArrayList<>();
    private final float cellsAUnit;
    private final float origin;

    /** The grid has a border of empty cells, so that no neighbour needs a check. */
    private final int side;

    TutorialBroadPhase(CollisionScene scene) {
        this.scene = scene;
        float cell = 2 * CollisionScene.USUAL_RADIUS;
        for (float radius : scene.radii) {
            cell = Math.max(cell, radius > CollisionScene.USUAL_RADIUS ? 2 * radius + 1 : 0);
        }
        cellsAUnit = 1 / cell;
        origin = scene.low - cell;
        side = along(scene.high) + 2;
        for (int i = 0; i < side * side * side; i++) {
            cells.add(new ArrayList<>(0));
        }
        rocks = new Rock[scene.count];
        for (int id = 0; id < rocks.length; id++) {
            Rock rock = new Rock();
            rock.id = id;
            rock.x = scene.xs[id];
            rock.y = scene.ys[id];
            rock.z = scene.zs[id];
            rock.radius = scene.radii[id];
            rock.cell = cellOf(rock);
            cells.get(rock.cell).add(rock);
            rocks[id] = rock;
        }
    }

    @Override
    public void step(FoundPairs pairs) {
        scene.move();
        follow();
        for (List<Rock> cell : cells) {
            for (int i = 0; i < cell.size(); i++) {
                query(cell.get(i), pairs);
            }
            // With giants a step can take many minutes.
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The step was interrupted");
            }
        }
    }

    private void follow() {
        for (Rock rock : rocks) {
            rock.x = scene.xs[rock.id];
            rock.y = scene.ys[rock.id];
            rock.z = scene.zs[rock.id];
            int cell = cellOf(rock);
            if (cell != rock.cell) {
                cells.get(rock.cell).remove(rock);
                cells.get(cell).add(rock);
                rock.cell = cell;
            }
        }
    }

    private void query(Rock rock, FoundPairs pairs) {
        for (int k = -1; k <= 1; k++) {
            for (int j = -1; j <= 1; j++) {
                for (int i = -1; i <= 1; i++) {
                    test(rock, cells.get(rock.cell + (k * side + j) * side + i), pairs);
                }
            }
        }
    }

    private static void test(Rock rock, List<Rock> cell, FoundPairs pairs) {
        for (int i = 0; i < cell.size(); i++) {
            Rock other = cell.get(i);
            // The ids come second because their order is a coin toss, and touching is rare.
            if (CollisionScene.touch(other.x - rock.x, other.y - rock.y, other.z - rock.z, other.radius + rock.radius)
                    && rock.id < other.id) {
                pairs.add(rock.id, other.id);
            }
        }
    }

    private int cellOf(Rock rock) {
        return (along(rock.z) * side + along(rock.y)) * side + along(rock.x);
    }

    private int along(float coordinate) {
        return (int) ((coordinate - origin) * cellsAUnit);
    }
}
