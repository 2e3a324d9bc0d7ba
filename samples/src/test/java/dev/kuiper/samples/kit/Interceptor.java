package dev.kuiper.samples.kit;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memASCII;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.libffi.LibFFI.ffi_call;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;

import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.vulkan.VK;

/**
 * Stands between LWJGL and the Vulkan loader, so that a test can watch calls or make a driver misbehave. The product has no
 * hook for it. It serves functions of up to six arguments, which 64-bit Linux passes in registers whatever their size.
 */
public final class Interceptor implements AutoCloseable {
    private static final SharedLibrary LOADER = Library.loadNative(VK.class, "org.lwjgl.vulkan", "libvulkan.so.1");
    private static final FFICIF SIX_WORDS = APIUtil.apiCreateCIF(
            ffi_type_pointer,
            ffi_type_pointer,
            ffi_type_pointer,
            ffi_type_pointer,
            ffi_type_pointer,
            ffi_type_pointer,
            ffi_type_pointer);

    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, Long> wrappers = new HashMap<>();
    private final List<Long> closures = new ArrayList<>();

    private record Rule(Pattern functions, ToLongFunction<Call> handler) {}

    /** One call of a Vulkan function. An argument of 32 bits must be cast to {@code int}. */
    public static final class Call {
        public final String function;
        public final long[] arguments;
        private final long address;

        private Call(String function, long address, long... arguments) {
            this.function = function;
            this.address = address;
            this.arguments = arguments;
        }

        /** Passes the call on, with the arguments as they are now, and returns its result. */
        public long proceed() {
            try (MemoryStack stack = stackPush()) {
                PointerBuffer values = stack.pointers(arguments);
                PointerBuffer places = stack.mallocPointer(arguments.length);
                for (int i = 0; i < arguments.length; i++) {
                    places.put(i, values.address(i));
                }
                ByteBuffer result = stack.calloc(Long.BYTES, Long.BYTES);
                ffi_call(SIX_WORDS, address, result, places);
                return result.getLong(0);
            }
        }
    }

    /** A native function that Java implements. LWJGL needs it to be public. */
    @FunctionalInterface
    public interface Closure extends CallbackI {
        Callback.Descriptor DESCRIPTOR = new Callback.Descriptor(Closure.class, MethodHandles.lookup(), SIX_WORDS);

        long invoke(long a, long b, long c, long d, long e, long f);

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }

        @Override
        default void callback(long result, long arguments) {
            long[] words = new long[6];
            for (int i = 0; i < words.length; i++) {
                words[i] = memGetAddress(memGetAddress(arguments + (long) i * Long.BYTES));
            }
            APIUtil.apiClosureRetP(result, invoke(words[0], words[1], words[2], words[3], words[4], words[5]));
        }
    }

    /** Takes over the instances that are made from now on. */
    public Interceptor() {
        on("vkGet(Instance|Device)ProcAddr", call -> wrap(memASCII(call.arguments[1]), call.proceed()));
        VK.destroy();
        VK.create(name -> wrap(memASCII(name, name.remaining() - 1), LOADER.getFunctionAddress(name)));
    }

    /** Has a handler called in place of the functions that match a pattern. Later handlers are called first. */
    public Interceptor on(String functions, ToLongFunction<Call> handler) {
        rules.add(new Rule(Pattern.compile(functions), handler));
        return this;
    }

    private long wrap(String function, long real) {
        return real == NULL ? NULL : wrappers.computeIfAbsent(function + real, key -> chain(function, real));
    }

    private long chain(String function, long real) {
        long address = real;
        for (Rule rule : rules) {
            if (rule.functions().matcher(function).matches()) {
                long next = address;
                Closure closure =
                        (a, b, c, d, e, f) -> rule.handler().applyAsLong(new Call(function, next, a, b, c, d, e, f));
                address = closure.address();
                closures.add(address);
            }
        }
        return address;
    }

    @Override
    public void close() {
        VK.destroy();
        closures.forEach(Callback::free);
        VK.create();
    }
}
