package dev.kuiper.render.draw.internal.resources;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;

import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Sampler;
import dev.kuiper.render.gpu.Scope;

/** The descriptor sets that the framework's shaders declare, from the one that changes least to the one that changes most. */
public final class Bindings implements Resource {
    public static final int VIEW_SET = 0;
    public static final int FIELD_SET = 1;
    public static final int MATERIAL_SET = 2;
    public static final int EXTRAS_SET = 3;

    /** {@code shaders/view.glsl}: the view's uniforms and the shadow map. */
    public final DescriptorLayout view;

    /** {@code shaders/field.glsl}: the field's block, its instances and their exact transforms; then the palettes of {@code shaders/animation.glsl}. */
    public final DescriptorLayout field;

    /** {@code shaders/material.frag}: five maps and the material's numbers. */
    public final DescriptorLayout material;

    /** {@code shaders/animation.glsl}: a mesh's extras. Most parts share one such set, so it is seldom bound again. */
    public final DescriptorLayout extras;

    /** One texture: an impostor's atlas, or the sums of translucent layers. */
    public final DescriptorLayout image;

    public final Sampler unfiltered;

    /** {@code shaders/scene.glsl}: the scene's colour and depth, for the passes after it. */
    public final DescriptorLayout scene;

    private final Scope scope = new Scope();

    public Bindings(Device device) {
        int uniform = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
        int storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        int texture = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        try {
            view = scope.own(new DescriptorLayout(device, "view", uniform, texture));
            field = scope.own(new DescriptorLayout(device, "field", storage, storage, storage, storage));
            material = scope.own(
                    new DescriptorLayout(device, "material", texture, texture, texture, texture, texture, uniform));
            extras = scope.own(new DescriptorLayout(device, "mesh extras", storage));
            image = scope.own(new DescriptorLayout(device, "image", texture));
            scene = scope.own(new DescriptorLayout(device, "scene", texture, texture));
            unfiltered = scope.own(new Sampler(device, "unfiltered", info -> {}));

        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
