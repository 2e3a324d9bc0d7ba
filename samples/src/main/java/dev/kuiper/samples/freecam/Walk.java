package dev.kuiper.samples.freecam;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A tour at eye height through a level's walkable area. Lengths are in eye heights. */
final class Walk {
    private static final int LEGS = 4;
    private static final double RANGE = 45;
    private static final double LONGEST = 150;
    private static final double SIGHT = 25;
    private static final int HEADINGS = 48;

    /** Radians from one key to the next. */
    private static final double SHARPEST_TURN = 0.2;

    private final WalkableArea area;
    private final double eye;
    private final List<Integer> route = new ArrayList<>();

    /** Starts near a place, and goes each time to the viewpoint that is farthest from those before. */
    Walk(WalkableArea area, double eye, Vector3dc near) {
        this.area = area;
        this.eye = eye;
        int[] viewpoints = area.viewpoints();
        route.add(best(viewpoints, place -> -place.distance(near)));
        List<Vector3d> visited = new ArrayList<>(List.of(area.eyeAt(route.get(0))));
        for (int leg = 0; leg < LEGS && route.size() * area.cell() < LONGEST * eye; leg++) {
            int goal = best(
                    viewpoints,
                    place -> place.distance(visited.get(0)) > RANGE * eye
                            ? -1
                            : visited.stream()
                                    .mapToDouble(place::distance)
                                    .min()
                                    .orElseThrow());
            route.addAll(area.route(route.get(route.size() - 1), goal));
            visited.add(area.eyeAt(goal));
        }
    }

    private int best(int[] nodes, ToDoubleFunction<Vector3d> worth) {
        int best = nodes[0];
        double most = Double.NEGATIVE_INFINITY;
        for (int node : nodes) {
            double value = worth.applyAsDouble(area.eyeAt(node));
            if (value > most) {
                most = value;
                best = node;
            }
        }
        return best;
    }

    /** Evenly spaced keys, moved by an offset. */
    List<LookAt> keys(int count, Vector3dc offset) {
        double last = Math.min(route.size() - 1, LONGEST * eye / area.cell());
        Vector3d[] places = new Vector3d[count];
        double[] yaws = new double[count];
        for (int key = 0; key < count; key++) {
            double along = last * key / (count - 1);
            places[key] = placeAt((int) along).lerp(placeAt((int) along + 1), along % 1);
            Vector3d ahead = placeAt((int) (along + 3 * eye / area.cell())).sub(places[key]);
            double yaw = clearestYaw(places[key], StrictMath.atan2(-ahead.x, -ahead.z));
            double turn = key == 0 ? 0 : StrictMath.IEEEremainder(yaw - yaws[key - 1], 2 * Math.PI);
            yaws[key] = key == 0 ? yaw : yaws[key - 1] + Math.max(-SHARPEST_TURN, Math.min(SHARPEST_TURN, turn));
        }
        List<LookAt> keys = new ArrayList<>();
        for (int key = 0; key < count; key++) {
            int window = Math.min(8, Math.min(key, count - 1 - key));
            double yaw = Arrays.stream(yaws, key - window, key + window + 1).sum() / (2 * window + 1);
            Vector3d place = places[key].add(offset);
            keys.add(new LookAt(
                    place, new Vector3d(place).sub(eye * StrictMath.sin(yaw), 0, eye * StrictMath.cos(yaw))));
        }
        return keys;
    }

    /** The mean of the route around a node. It takes in no more than the free cells there, so it cannot enter a wall. */
    private Vector3d placeAt(int index) {
        int at = Math.min(index, route.size() - 1);
        int window = Math.min(Math.min(6, area.freeCells(route.get(at))), Math.min(at, route.size() - 1 - at));
        Vector3d sum = new Vector3d();
        route.subList(at - window, at + window + 1).forEach(node -> sum.add(area.eyeAt(node)));
        return sum.div(2 * window + 1);
    }

    /** Looks the way that it goes, unless a wall or the level's edge is close there and another way is open. */
    private double clearestYaw(Vector3d place, double travel) {
        double step = 2 * Math.PI / HEADINGS;
        double[] openness = new double[HEADINGS];
        Arrays.setAll(openness, i -> Math.sqrt(area.sight(place, travel + i * step, SIGHT * eye)));
        int best = 0;
        double most = 0;
        for (int i = 0; i < HEADINGS; i++) {
            double view = 0;
            for (int aside = -3; aside <= 3; aside++) {
                view += (4 - Math.abs(aside)) * openness[Math.floorMod(i + aside, HEADINGS)];
            }
            view *= 3 + StrictMath.cos(i * step);
            if (view > most) {
                most = view;
                best = i;
            }
        }
        return travel + best * step;
    }
}
