package dev.kuiper.render.model.internal.assembly;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.internal.cameras.NodeMotion;
import dev.kuiper.render.model.internal.cameras.Track;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** A file's clips, less the keys that cannot be played. */
final class Animations {
    private final NodeTree tree;
    private final Consumer<String> warnings;
    private final List<Named> clips = new ArrayList<>();

    /** For each node, its keys in the first clip that moves it, since Blender writes a clip for each object. */
    private final Map<Integer, Map<Clip.Property, Keys>> firstMoves = new HashMap<>();

    private record Named(String name, List<Keys> channels) {}

    Animations(NodeTree tree, Consumer<String> warnings) {
        this.tree = tree;
        this.warnings = warnings;
    }

    void add(String name, List<Keys> channels) {
        BitSet still = new BitSet();
        List<Keys> sound = new ArrayList<>();
        Map<String, Integer> faults = new HashMap<>();
        for (Keys keys : channels) {
            String fault = keys.fault();
            if (fault == null) {
                sound.add(keys);
                continue;
            }
            if (faults.putIfAbsent(fault, keys.node) == null) {
                warnings.accept("a part of the animation " + (name.isEmpty() ? "number " + clips.size() : "'" + name + "'")
                        + " is left out: the keys of " + tree.describe(keys.node) + " " + fault + ".");
            }
            if (keys.movesNode()) {
                still.set(keys.node);
            }
        }
        // A mirrored node's rotation means nothing without its scale, so the three go together.
        sound.removeIf(keys -> keys.movesNode() && still.get(keys.node));
        clips.add(new Named(name, sound));
        Map<Integer, Map<Clip.Property, Keys>> moves = new HashMap<>();
        sound.stream()
                .filter(Keys::movesNode)
                .forEach(keys -> moves.computeIfAbsent(keys.node, node -> new EnumMap<>(Clip.Property.class))
                        .put(keys.property, keys));
        moves.forEach(firstMoves::putIfAbsent);
    }

    boolean moves(int node) {
        return firstMoves.containsKey(node);
    }

    /** The nodes that change in the course of some clip, by their own keys or by an ancestor's. */
    BitSet changing() {
        BitSet nodes = new BitSet();
        clips.stream().flatMap(clip -> clip.channels().stream()).filter(Keys::varies).forEach(keys -> nodes.set(keys.node));
        for (int node = 0; node < tree.size(); node++) {
            if (tree.parent(node) >= 0 && nodes.get(tree.parent(node))) {
                nodes.set(node);
            }
        }
        return nodes;
    }

    /** How a node carries a camera. */
    NodeMotion motion(int node) {
        Map<Clip.Property, Keys> own = firstMoves.get(node);
        return own == null
                ? NodeMotion.still(tree.transform(node))
                : new NodeMotion(
                        new Matrix4d(),
                        track(own.get(Clip.Property.TRANSLATION)),
                        track(own.get(Clip.Property.ROTATION)),
                        track(own.get(Clip.Property.SCALE)));
    }

    private static @Nullable Track track(@Nullable Keys keys) {
        return keys == null ? null : keys.track();
    }

    List<Clip> clips() {
        return clips.stream()
                .map(clip -> new Clip(
                        clip.name(),
                        clip.channels().stream()
                                .map(keys -> keys.channel(tree.anchor(tree.parent(keys.node))))
                                .toList()))
                .toList();
    }
}
