package dev.kuiper.render.model.internal.formats;

import java.nio.ByteBuffer;
import java.util.HashMap;
import dev.kuiper.render.model.internal.assembly.ImageDecoder;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import java.util.function.Supplier;
import dev.kuiper.render.model.Texture;


import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.HashSet;
import java.util.List;
import org.joml.Matrix4d;
import dev.kuiper.render.model.internal.assembly.ModelAssembler;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.Set;
import dev.kuiper.render.model.internal.assembly.SkinJoint;

/** What every format's reader works with: the model's files, the assembler that it fills, and a way to warn. */
final class ReadContext {
    final ModelSource source;
    final ModelAssembler assembler;
    

    private final ImageDecoder decoder = new ImageDecoder(this::warn);
private final Map<Object, Optional<Texture>> images = new HashMap<>();
private final Consumer<String> warnings;
    private final Set<String> given = new HashSet<>();
    private final List<Runnable> hidden = new ArrayList<>();
    private String firstHidden = "";
    private boolean drawsAnything;

    ReadContext(ModelSource source, Purpose purpose, Consumer<String> warnings) {
        this.source = source;
        this.warnings = warnings;
        assembler = new ModelAssembler(source.name(), purpose, this::warn);
        
    }

    /** Each line is passed on once. */
    void warn(String line) {
        if (given.add(line)) {
            warnings.accept(line);
        }
    }

    /** Warns of something, in the plural, that the file has and the model will not. */
    void leaveOut(String things) {
        warn("its " + things + " are left out.");
    }

    /** The image in a file of its own, decoded once, or null after a warning. */
    @Nullable
    Texture image(String path) {
        return images.computeIfAbsent(path, unread -> Optional.ofNullable(decoder.find(path, source)))
                .orElse(null);
    }

    /** Likewise, for an image that the model's own file holds in {@code owner}. */
    @Nullable
    Texture image(Object owner, String name, Supplier<byte[]> bytes) {
        return images.computeIfAbsent(
                        owner, unread -> Optional.ofNullable(decoder.decode(name, ByteBuffer.wrap(bytes.get()))))
                .orElse(null);
    }

    /** Adds an unnamed root that changes nothing. */
    int root() {
        return assembler.node("", -1, new Matrix4d());
    }

    void draw(int node, List<Primitive> primitives) {
        draw(node, primitives, List.of(), List.of());
    }

    void draw(int node, List<Primitive> primitives, List<SkinJoint> skin, List<Float> restWeights) {
        drawsAnything |= !primitives.isEmpty();
        primitives.forEach(primitive -> assembler.part(node, primitive, skin, restWeights));
    }

    /** Holds back the drawing of a node that the file hides. */
    void hide(String name, Runnable drawing) {
        firstHidden = firstHidden.isEmpty() ? name : firstHidden;
        hidden.add(drawing);
    }

    /** Call it once every node is drawn or hidden. A file that hides everything is shown, rather than refused. */
    void settleHidden() {
        if (hidden.isEmpty()) {
            return;
        }
        if (drawsAnything) {
            leaveOut(firstHidden.isEmpty() ? "hidden meshes" : "hidden meshes, such as '" + firstHidden + "',");
        } else {
            warn("all its meshes are marked as hidden, so all are drawn.");
            hidden.forEach(Runnable::run);
        }
    }
}
