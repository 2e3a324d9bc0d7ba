package dev.kuiper.render.model.internal.formats.fbx;

import dev.kuiper.render.model.internal.formats.shared.ClipBaker;
import dev.kuiper.render.model.internal.formats.shared.Curve;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;

/** Reads an FBX animation stack as a clip. */
final class FbxAnimation {
    private static final double TICKS_A_SECOND = 46_186_158_000.0;
    private static final String PERCENT = "DeformPercent";
    private static final List<String> AXES = List.of("d|X", "d|Y", "d|Z");

    private static final int CONSTANT = 0x2;
    private static final int CUBIC = 0x8;
    private static final int WEIGHTED_RIGHT = 0x100_0000;
    private static final int WEIGHTED_NEXT_LEFT = 0x200_0000;

    private final ReadContext context;
    private final Map<Target, Map<String, Curve>> curves = new HashMap<>();

    private record Target(FbxObject object, String property) {}

    private FbxAnimation(ReadContext context) {
        this.context = context;
    }

    static void read(FbxObject stack, List<FbxReader.Node> nodes, ReadContext context) {
        ClipBaker.bake(context, stack.name, baker -> {
            FbxAnimation animation = new FbxAnimation(context);
            animation.collect(stack);
            baker.range(stack.number("LocalStart", 0) / TICKS_A_SECOND, stack.number("LocalStop", 0) / TICKS_A_SECOND);
            nodes.forEach(node -> animation.bake(node, baker));
        });
    }

    /** Whether any clip has keys for a model's scale that are not its scale at rest. */
    static boolean changesScale(FbxObject model) {
        Vector3d rest = model.vector(FbxTransform.SCALING, 1);
        return model.sources.stream()
                .filter(link -> link.property().equals(FbxTransform.SCALING))
                .flatMap(link -> link.object().sources.stream())
                .flatMapToDouble(link -> Arrays.stream(values(link.object().record)))
                .anyMatch(value -> Math.abs(value - rest.x) > 1e-4 * Math.abs(rest.x));
    }

    /** A damaged array is reported with its clip. */
    private static double[] values(FbxRecord curve) {
        try {
            return curve.child("KeyValueFloat").array();
        } catch (BadModelException damaged) {
            return new double[0];
        }
    }

    private void collect(FbxObject stack) {
        for (FbxObject layer : stack.children("AnimationLayer")) {
            boolean base = curves.isEmpty();
            for (FbxObject group : layer.children("AnimationCurveNode")) {
                Map<String, Curve> channels = new HashMap<>();
                for (FbxObject.Link link : group.sources) {
                    double[] ticks = link.object().record.child("KeyTime").array();
                    if (ticks.length > 0) {
                        channels.put(link.property(), curve(link.object().record, ticks));
                    }
                }
                if (channels.isEmpty() || layer.number("Mute", 0) != 0) {
                    continue;
                }
                if (base) {
                    group.targets.forEach(link -> bind(link, channels));
                } else {
                    context.leaveOut("animation layers after the first");
                }
            }
        }
    }

    private void bind(FbxObject.Link link, Map<String, Curve> channels) {
        String property = link.property();
        if (property.equals(PERCENT) || FbxTransform.PROPERTIES.contains(property)) {
            curves.put(new Target(link.object(), property), channels);
        } else if (!property.isEmpty() && channels.values().stream().anyMatch(Curve::varies)) {
            context.leaveOut("animations of '" + property + "'");
        }
    }

    private static Curve curve(FbxRecord record, double[] ticks) {
        double[] times = Arrays.stream(ticks).map(tick -> tick / TICKS_A_SECOND).toArray();
        double[] values = record.child("KeyValueFloat").array();
        Curve curve = new Curve(times, values);
        double[] flags = record.child("KeyAttrFlags").array();
        double[] data = record.child("KeyAttrDataFloat").array();
        double[] repeats = record.child("KeyAttrRefCount").array();
        for (int run = 0, key = 0; run < Math.min(flags.length, repeats.length); run++) {
            int flag = (int) flags[run];
            for (int left = (int) repeats[run]; left > 0 && key + 1 < times.length; left--, key++) {
                if ((flag & CONSTANT) != 0) {
                    curve.step(key);
                } else if ((flag & CUBIC) != 0 && 4 * run + 3 < data.length) {
                    // The two weights share a float's bits, in ten-thousandths.
                    int weights = Float.floatToRawIntBits(stored(data[4 * run + 2]));
                    double span = times[key + 1] - times[key];
                    double out = span * ((flag & WEIGHTED_RIGHT) != 0 ? (weights & 0xFFFF) / 9999.0 : 1.0 / 3);
                    double in = span * ((flag & WEIGHTED_NEXT_LEFT) != 0 ? (weights >>> 16) / 9999.0 : 1.0 / 3);
                    curve.bezier(
                            key,
                            times[key] + out,
                            values[key] + out * stored(data[4 * run]),
                            times[key + 1] - in,
                            values[key + 1] - in * stored(data[4 * run + 1]));
                }
            }
        }
        return curve;
    }

    /** Newer text files write these floats' bits as whole numbers, which are far larger than any slope. */
    private static float stored(double value) {
        return Math.abs(value) > 1e7 ? Float.intBitsToFloat((int) (long) value) : (float) value;
    }

    private Map<String, Curve> curvesOf(FbxObject object, String property) {
        return curves.getOrDefault(new Target(object, property), Map.of());
    }

    private void bake(FbxReader.Node node, ClipBaker baker) {
        FbxTransform transform = node.transform();
        List<Curve> moving = new ArrayList<>();
        FbxTransform.PROPERTIES.forEach(
                property -> moving.addAll(curvesOf(transform.model, property).values()));
        if (node.placement() >= 0) {
            transform
                    .scaleGivers()
                    .forEach(giver ->
                            moving.addAll(curvesOf(giver, FbxTransform.SCALING).values()));
        }
        if (!moving.isEmpty() && node.placement() >= 0) {
            baker.move(node.placement(), moving, true, time -> transform.placement(at(time)));
            baker.move(node.index(), moving, true, time -> transform.attitude(at(time)));
        } else if (!moving.isEmpty()) {
            baker.move(node.index(), moving, true, time -> transform.whole(at(time)));
        }
        List<Curve> morphing = node.shapes().stream()
                .flatMap(channel -> curvesOf(channel, PERCENT).values().stream())
                .toList();
        if (!morphing.isEmpty()) {
            baker.morph(
                    node.index(),
                    morphing,
                    time -> FbxGeometry.weights(node.shapes(), channel -> {
                        Curve curve = curvesOf(channel, PERCENT).get("d|" + PERCENT);
                        return curve == null ? FbxGeometry.restPercent(channel) : curve.at(time);
                    }));
        }
    }

    private FbxTransform.Values at(double time) {
        return (model, property, absent) -> {
            Vector3d value = model.vector(property, absent);
            Map<String, Curve> channels = curvesOf(model, property);
            for (int axis = 0; axis < 3 && !channels.isEmpty(); axis++) {
                Curve curve = channels.get(AXES.get(axis));
                value.setComponent(axis, curve == null ? value.get(axis) : curve.at(time));
            }
            return value;
        };
    }
}
