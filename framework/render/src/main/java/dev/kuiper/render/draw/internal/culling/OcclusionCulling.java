package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.DepthGrid;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * {@code occlusion}: two-phase occlusion culling with a depth pyramid (Hi-Z). The first phase keeps what was visible in
 * the last frame. The second tests everything against the depth of that, and keeps what has appeared.
 */
final class OcclusionCulling implements CullingTechnique {

    private static final int OWN_SET = 2;

    @Override
    public String name() {
        return "occlusion";
    }

    @Override
    public Capability needs() {
        return Techniques.INDIRECT_DRAWS;
    }

    @Override
    public boolean readsDepth() {
        return true;
    }

    @Override
    public Session start(Setup setup) {
        return new Phases(setup);
    }

    private static final class Phases implements Session {
        private final Scope scope = new Scope();
        private final Scope perSize = scope.own(new Scope());
        private final Device device;
        private final DescriptorLayout layout;
        private final Pipeline inFrustum;
        private final Pipeline wasVisible;
        private final Pipeline appeared;
        private final PerField<Buffer> visibility = new PerField<>(this::createVisibility);
        private final List<Buffer> uncleared = new ArrayList<>();
        private final ByteBuffer size = BufferUtils.createByteBuffer(2 * Integer.BYTES);
        private @Nullable DepthPyramid pyramid;

        Phases(Setup setup) {
            device = setup.device();
            int storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
            try {
                layout = scope.own(new DescriptorLayout(device, "occlusion", storage, storage));
                inFrustum = scope.own(setup.pipeline("culling/frustum.comp").build());
                wasVisible = scope.own(
                        setup.pipeline("culling/was-visible.comp").sets(layout).build());
                appeared = scope.own(
                        setup.pipeline("culling/appeared.comp").sets(layout).build());
            } catch (RuntimeException e) {
                throw scope.abandon(e);
            }
        }

        private Buffer createVisibility(Field field) {
            long bytes = Math.max(1L, field.count()) * Integer.BYTES;
            Buffer flags = field.own(
                    new Buffer(device, "visibility", bytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE));
            uncleared.add(flags);
            return flags;
        }

        @Override
        public void cull(Commands commands, List<FieldView> views) {
            for (FieldView view : views) {
                if (view.isCamera()) {
                    Slice flags = visibility.get(view.field()).whole();
                    uncleared.forEach(commands::zero);
                    uncleared.clear();
                    // A binding that this phase does not read must still hold some buffer.
                    commands.bind(
                            wasVisible,
                            OWN_SET,
                            commands.descriptors(layout).with(0, flags).with(1, flags));
                    view.dispatch(wasVisible);
                } else {
                    // What the camera cannot see may still cast a shadow that it can.
                    view.dispatch(inFrustum);
                }
            }
        }

        @Override
        public void cullAgain(Commands commands, List<FieldView> views, Image depth) {
            if (pyramid == null || !pyramid.isOf(depth)) {
                perSize.close();
                pyramid = perSize.own(new DepthPyramid(device, depth));
            }
            commands.pass("pyramid", pyramid::build);
            commands.push(
                    appeared,
                    size.putInt(0, depth.shape().width())
                            .putInt(Integer.BYTES, depth.shape().height()));
            for (FieldView view : views) {
                Slice flags = visibility.get(view.field()).whole();
                commands.bind(
                        appeared,
                        OWN_SET,
                        commands.descriptors(layout).with(0, flags).with(1, pyramid.cells()));
                view.dispatch(appeared);
            }
        }

        @Override
        public Optional<DepthGrid> depthUsed(Commands commands) {
            return Optional.ofNullable(pyramid).map(DepthPyramid::finest);
        }

        @Override
        public void close() {
            scope.close();
        }
    }
}
