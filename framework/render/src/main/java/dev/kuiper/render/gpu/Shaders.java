package dev.kuiper.render.gpu;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_include_callbacks;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_target_env;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_warnings_as_errors;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_2;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_target_env_vulkan;

import dev.kuiper.render.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/**
 * Compiles GLSL to SPIR-V with shaderc. A shader's name is its path under {@code shaders/}, as is the name in an
 * {@code #include}, and its extension gives its stage: {@code .vert}, {@code .task}, {@code .mesh},
 * {@code .frag} or {@code .comp}.
 */
public final class Shaders implements Resource {
    private final ShaderSources sources = new ShaderSources();
    private final Map<String, byte[]> compiled = new HashMap<>();
    private final Set<Pipeline> pipelines = new LinkedHashSet<>();
    private final long compiler = shaderc_compiler_initialize();
    private final long options = shaderc_compile_options_initialize();
    private int reloads;
    private final ShadercIncludeResolve resolver =
            ShadercIncludeResolve.create((user, requested, type, requester, depth) -> include(memUTF8(requested)));
    private final ShadercIncludeResultRelease releaser =
            ShadercIncludeResultRelease.create((user, result) -> release(result));

    private boolean watched;
    private boolean builtInOnly;
    private boolean fellBack;

    Shaders() {
        shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
        shaderc_compile_options_set_warnings_as_errors(options);
        shaderc_compile_options_set_include_callbacks(options, resolver, releaser, NULL);
    }

    /** The SPIR-V of a shader. A mistake in it is a {@link Failure} that gives the file and the line. */
    public byte[] compile(String name) {
        return compiled.computeIfAbsent(name, this::compileFirst).clone();
    }

    /** A shader may first be needed while it is being edited. Its last good version is then the one that was built in. */
    private byte[] compileFirst(String name) {
        try {
            return compileAfresh(name);
        } catch (Failure broken) {
            if (!watched) {
                throw broken;
            }
            builtInOnly = true;
            try {
                byte[] builtIn = compileAfresh(name);
                fellBack = true;
                return builtIn;
            } catch (Failure none) {
                throw broken;
            } finally {
                builtInOnly = false;
            }
        }
    }

    private String read(String name) throws IOException {
        return builtInOnly ? ShaderSources.readBuiltIn(name) : sources.read(name);
    }

    private byte[] compileAfresh(String name) {
        int stage = ShaderStage.of(name).shadercKind;
        ByteBuffer source;
        try {
            source = memUTF8(read(name), false);
        } catch (IOException e) {
            throw Failure.ofInput("cannot read the shader " + name + ": " + e.getMessage())
                    .causedBy(e);
        }
        try (MemoryStack stack = stackPush()) {
            long result =
                    shaderc_compile_into_spv(compiler, source, stage, stack.UTF8(name), stack.UTF8("main"), options);
            try {
                if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                    throw Failure.ofRun("the shader " + name + " does not compile:\n"
                            + String.valueOf(shaderc_result_get_error_message(result))
                                    .strip());
                }
                ByteBuffer code = requireNonNull(shaderc_result_get_bytes(result));
                byte[] spirv = new byte[code.remaining()];
                code.get(spirv);
                return spirv;
            } finally {
                shaderc_result_release(result);
            }
        } finally {
            memFree(source);
        }
    }

    private long include(String name) {
        String found = name;
        String content;
        try {
            content = read(name);
        } catch (IOException | InvalidPathException e) {
            // shaderc takes an empty name to mean that the content is an error message.
            found = "";
            content = String.valueOf(e.getMessage());
        }
        return ShadercIncludeResult.calloc()
                .source_name(memUTF8(found, false))
                .content(memUTF8(content, false))
                .address();
    }

    private static void release(long address) {
        try (ShadercIncludeResult result = ShadercIncludeResult.create(address)) {
            memFree(result.source_name());
            memFree(result.content());
        }
    }

    /**
     * Whether a shader's file has been saved since it was compiled. Each save is reported once. From the first call on,
     * a file that is broken when it is first needed is reported here too, and the class path's version stands in for it.
     */
    public boolean changed() {
        watched = true;
        boolean changed = sources.changed() || fellBack;
        fellBack = false;
        return changed;
    }

    /**
     * Compiles every shader again and rebuilds the pipelines. The GPU must be idle. If one does not compile, this
     * throws its {@link Failure} and everything stays as it was.
     */
    public void reload() {
        Map<String, byte[]> fresh = new HashMap<>();
        compiled.keySet().forEach(name -> fresh.put(name, compileAfresh(name)));
        compiled.putAll(fresh);
        pipelines.forEach(Pipeline::rebuild);
        reloads++;
    }

    /** How often they have been reloaded. Whatever is drawn once and kept is stale when this changes. */
    public int reloads() {
        return reloads;
    }

    void track(Pipeline pipeline) {
        pipelines.add(pipeline);
    }

    void forget(Pipeline pipeline) {
        pipelines.remove(pipeline);
    }

    @Override
    public void close() {
        shaderc_compile_options_release(options);
        shaderc_compiler_release(compiler);
        resolver.free();
        releaser.free();
    }
}
