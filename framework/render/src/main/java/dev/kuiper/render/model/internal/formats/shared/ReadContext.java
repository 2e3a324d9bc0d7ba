package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.assembly.ImageDecoder;
import dev.kuiper.render.model.internal.assembly.ModelAssembler;
import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.assembly.SkinJoint;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** What every format's reader works with: the model's files, the assembler that it fills, and a way to warn. */
public final class ReadContext {
    /** What converters write where a thing had no name. */
    private static final Pattern INVENTED =
            Pattern.compile("nodes\\[\\d+]|<\\w+>|\\$dummy_\\w+|\\$ColladaAutoName\\$.*|defaultobject");

    public final ModelSource source;
    public final ModelAssembler assembler;

    private final ImageDecoder decoder = new ImageDecoder(this::warn);
    private final Map<Object, Optional<Texture>> images = new HashMap<>();
    private final Consumer<String> warnings;
    private final Set<String> given = new HashSet<>();
    private final List<Runnable> hidden = new ArrayList<>();
    private String firstHidden = "";
    private boolean drawsAnything;

    public ReadContext(ModelSource source, Purpose purpose, Consumer<String> warnings) {
        this.source = source;
        this.warnings = warnings;
        assembler = new ModelAssembler(source.name(), purpose, this::warn);
    }

    /** Each line is passed on once. */
    public void warn(String line) {
        if (given.add(line)) {
            warnings.accept(line);
        }
    }

    /** Warns of something, in the plural, that the file has and the model will not. */
    public void leaveOut(String things) {
        warn("its " + things + " are left out.");
    }

    /** The image in a file of its own, decoded once, or null after a warning. */
    @Nullable
    public Texture image(String path) {
        return images.computeIfAbsent(path, unread -> Optional.ofNullable(decoder.find(path, source)))
                .orElse(null);
    }

    /** Likewise, for an image that the model's own file holds in {@code owner}. */
    @Nullable
    public Texture image(Object owner, String name, Supplier<byte[]> bytes) {
        return images.computeIfAbsent(
                        owner, unread -> Optional.ofNullable(decoder.decode(name, ByteBuffer.wrap(bytes.get()))))
                .orElse(null);
    }

    public int node(String name, int parent, Matrix4dc transform) {
        return assembler.node(unlessInvented(name), parent, transform);
    }

    static String unlessInvented(String name) {
        return INVENTED.matcher(name).matches() ? "" : name;
    }

    /** Adds an unnamed root that changes nothing. */
    public int root() {
        return assembler.node("", -1, new Matrix4d());
    }

    public void draw(int node, List<Primitive> primitives) {
        draw(node, primitives, List.of(), List.of());
    }

    public void draw(int node, List<Primitive> primitives, List<SkinJoint> skin, List<Float> restWeights) {
        drawsAnything |= !primitives.isEmpty();
        primitives.forEach(primitive -> assembler.part(node, primitive, skin, restWeights));
    }

    /** Holds back the drawing of a node that the file hides. */
    public void hide(String name, Runnable drawing) {
        firstHidden = firstHidden.isEmpty() ? name : firstHidden;
        hidden.add(drawing);
    }

    /** Call it once every node is drawn or hidden. A file that hides everything is shown, rather than refused. */
    public void settleHidden() {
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
