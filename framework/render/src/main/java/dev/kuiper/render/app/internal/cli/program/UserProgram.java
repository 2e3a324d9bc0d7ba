package dev.kuiper.render.app.internal.cli.program;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a user's {@code main} as far as its call of {@code Kuiper.launch}, and takes the entry that it gives. */
public final class UserProgram {
    private static final String EXAMPLE = "Kuiper.launch(MySample::new, args)";

    private UserProgram() {}

    /** Ends the user's {@code main}, which does not expect {@code launch} to return. */
    private static final class Launched extends Error {
        private static final long serialVersionUID = 1;

        Launched() {
            super("Kuiper has taken the sample; let this pass", null, false, false);
        }
    }

    /** Whether a word of a command line names a source file. */
    public static boolean isSourceFile(String word) {
        return word.toLowerCase(Locale.ROOT).endsWith(".java");
    }

    /**
     * The sample of a program. This leaves the program's loader as the thread's context class loader, for the caller to
     * replace when the command has ended.
     *
     * @param program a source file, or the name of a class on {@code classPath}
     * @param classPath as it is given to {@code java}, or empty
     * @param arguments for its {@code main}
     */
    public static SampleEntry load(
            String program, String classPath, List<String> arguments, Consumer<String> warnings) {
        List<Path> entries = ClassPath.parse(classPath);
        ProgramLoader loader;
        Collection<String> classes;
        if (isSourceFile(program)) {
            Map<String, byte[]> compiled = compile(Path.of(program), entries);
            Path folder =
                    requireNonNull(Path.of(program).toAbsolutePath().normalize().getParent());
            List<Path> all =
                    Stream.concat(resourceFolders(folder), entries.stream()).toList();
            loader = new ProgramLoader(compiled, all, folder, warnings);
            classes = compiled.keySet();
        } else {
            loader = new ProgramLoader(Map.of(), entries, null, warnings);
            classes = List.of(program);
        }
        Thread.currentThread().setContextClassLoader(loader);
        try {
            invoke(mainOf(program, classes, loader), arguments);
        } catch (ClassNotFoundException e) {
            throw Failure.ofInput("there is no class " + program
                            + " on --class-path. Name the one that has main, with its package.")
                    .causedBy(e);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            if (loader.launched == null) {
                throw failureOf(program, Objects.requireNonNullElse(e.getCause(), e));
            }
        } catch (ReflectiveOperationException | LinkageError e) {
            throw failureOf(program, e);
        }
        SampleEntry sample = loader.launched;
        if (sample == null) {
            throw Failure.ofInput(program + " has no sample: its main ended without a call such as " + EXAMPLE + ".");
        }
        return sample;
    }

    /** Returns if the program runs by itself. If it was loaded here, this takes its sample and ends its {@code main}. */
    public static void handOver(SampleEntry sample) {
        if (Thread.currentThread().getContextClassLoader() instanceof ProgramLoader loader) {
            loader.launched = requireNonNull(sample, "the sample is null");
            throw new Launched();
        }
    }

    /** A failure that points at the line of a user's program, if something was thrown in it or in a call that it made. */
    public static Optional<Failure> blame(Throwable thrown) {
        Throwable problem = thrown instanceof ExceptionInInitializerError
                ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                : thrown;
        return lineOf(problem).map(line -> {
            String message = "the sample failed at " + line + " with " + problem + ". " + remedy(problem);
            return (problem instanceof LinkageError ? Failure.ofInput(message) : Failure.ofRun(message))
                    .causedBy(thrown);
        });
    }

    private static Optional<String> lineOf(Throwable problem) {
        return Stream.iterate(problem, Objects::nonNull, Throwable::getCause)
                .flatMap(cause -> Stream.of(cause.getStackTrace()))
                .filter(frame -> ProgramLoader.NAME.equals(frame.getClassLoaderName()))
                .map(frame -> frame.getFileName() == null || frame.getLineNumber() < 0
                        ? frame.getClassName() + "." + frame.getMethodName()
                        : frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst();
    }

    private static Map<String, byte[]> compile(Path file, List<Path> classPath) {
        if (!Files.exists(file)) {
            throw Failure.ofInput("there is no file " + file);
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw Failure.ofInput("compiling " + file + " needs a JDK, and the Java runtime in "
                    + System.getProperty("java.home") + " has no compiler. Set KUIPER_JAVA_HOME to a JDK's folder.");
        }
        return SourceCompiler.compile(file, classPath);
    }

    /** The source's folder, and in Maven's and Gradle's layout, {@code src/main/resources}. */
    private static Stream<Path> resourceFolders(Path folder) {
        Stream<Path> maven = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(parent -> parent.endsWith(Path.of("src", "main", "java")))
                .limit(1)
                .map(java -> java.resolveSibling("resources"));
        return Stream.concat(Stream.of(folder), maven);
    }

    /** The first top-level class's {@code main} comes first. The forms that Java 25 added serve too. */
    private static Method mainOf(String program, Collection<String> classes, ClassLoader loader)
            throws ClassNotFoundException {
        List<Method> mains = new ArrayList<>();
        for (String name : classes) {
            Stream.of(loader.loadClass(name).getDeclaredMethods())
                    .filter(UserProgram::isMain)
                    .max(Comparator.comparingInt(Method::getParameterCount))
                    .ifPresent(mains::add);
        }
        return mains.stream()
                .min(Comparator.comparing(main -> main.getDeclaringClass().getEnclosingClass() != null))
                .orElseThrow(() -> Failure.ofInput(program
                        + " has no main method. Add 'public static void main(String[] args) { " + EXAMPLE + "; }'."));
    }

    private static boolean isMain(Method method) {
        List<Class<?>> parameters = List.of(method.getParameterTypes());
        return method.getName().equals("main")
                && !Modifier.isPrivate(method.getModifiers())
                && (parameters.isEmpty() || parameters.equals(List.of(String[].class)));
    }

    private static void invoke(Method main, List<String> arguments) throws ReflectiveOperationException {
        main.setAccessible(true);
        Object[] parameters = {arguments.toArray(String[]::new)};
        main.invoke(receiverOf(main), main.getParameterCount() == 0 ? new Object[0] : parameters);
    }

    private static @Nullable Object receiverOf(Method main) throws ReflectiveOperationException {
        if (Modifier.isStatic(main.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = Stream.of(main.getDeclaringClass().getDeclaredConstructors())
                .filter(each -> each.getParameterCount() == 0)
                .findFirst()
                .orElseThrow(() -> Failure.ofInput(
                        "the main method of " + main.getDeclaringClass().getName() + " must be static."));
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Failure failureOf(String program, Throwable problem) {
        if (problem instanceof Failure failure) {
            return failure;
        }
        return blame(problem)
                .orElseGet(() -> Failure.ofInput("cannot load " + program + ": " + problem + ". " + remedy(problem))
                        .causedBy(problem));
    }

    private static String remedy(Throwable problem) {
        if (problem instanceof UnsupportedClassVersionError) {
            return "Set KUIPER_JAVA_HOME to a newer Java.";
        }
        return problem instanceof LinkageError
                ? "Put all that it needs on --class-path, built against this version of Kuiper."
                : "Add --debug to see the whole stack.";
    }
}
