package dev.kuiper.render.gpu;

import static org.lwjgl.util.shaderc.Shaderc.shaderc_compute_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_mesh_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_task_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;
import static org.lwjgl.vulkan.EXTMeshShader.VK_SHADER_STAGE_MESH_BIT_EXT;
import static org.lwjgl.vulkan.EXTMeshShader.VK_SHADER_STAGE_TASK_BIT_EXT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;

import java.util.Locale;

/** The stages of a pipeline. Each is named as its files end. */
enum ShaderStage {
    VERT(shaderc_vertex_shader, VK_SHADER_STAGE_VERTEX_BIT),
    TASK(shaderc_task_shader, VK_SHADER_STAGE_TASK_BIT_EXT),
    MESH(shaderc_mesh_shader, VK_SHADER_STAGE_MESH_BIT_EXT),
    FRAG(shaderc_fragment_shader, VK_SHADER_STAGE_FRAGMENT_BIT),
    COMP(shaderc_compute_shader, VK_SHADER_STAGE_COMPUTE_BIT);

    final int shadercKind;
    final int flag;

    ShaderStage(int shadercKind, int flag) {
        this.shadercKind = shadercKind;
        this.flag = flag;
    }

    static ShaderStage of(String shader) {
        for (ShaderStage stage : values()) {
            if (shader.endsWith("." + stage.name().toLowerCase(Locale.ROOT))) {
                return stage;
            }
        }
        throw new IllegalArgumentException(shader + " must end in .vert, .task, .mesh, .frag or .comp");
    }
}
