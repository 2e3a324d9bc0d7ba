package dev.kuiper.render.app.internal.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one Java file in memory. This class can be loaded only in a runtime that has a compiler. */
final class SourceCompiler {
    private static final String VECTOR_API = "jdk.incubator.vector";

    private SourceCompiler() {}

    /** The file's classes by binary name, compiled against Kuiper's own class path and then {@code classPath}. */
    static Map<String, byte[]> compile(Path file, List<Path> classPath) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StandardJavaFileManager disk = javac.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8);
        try (ClassesInMemory output = new ClassesInMemory(disk)) {
            // Otherwise javac would compile any source that it finds on the class path.
            disk.setLocation(StandardLocation.SOURCE_PATH, List.of());
            List<JavaFileObject> sources = List.of(new SourceText(file, read(file)));
            if (!javac.getTask(Writer.nullWriter(), output, diagnostics, options(classPath), null, sources)
                    .call()) {
                throw Failure.ofInput(file + " does not compile:\n"
                        + diagnostics.getDiagnostics().stream()
                                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                                .map(Object::toString)
                                .collect(joining("\n")));
            }
            return output.classes;
        } catch (IOException e) {
            throw Failure.ofInput("cannot read " + file + ": " + OutputFile.reason(e))
                    .causedBy(e);
        }
    }

    private static List<String> options(List<Path> classPath) {
        String whole = Stream.concat(
                        Stream.of(System.getProperty("java.class.path")),
                        classPath.stream().map(Path::toString))
                .collect(joining(File.pathSeparator));
        List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "--class-path", whole));
        if (ModuleLayer.boot().findModule(VECTOR_API).isPresent()) {
            options.addAll(List.of("--add-modules", VECTOR_API));
        }
        return options;
    }

    private static String read(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        if (text.indexOf(0) >= 0) {
            throw Failure.ofInput(file + " is not UTF-8 text. Save it as UTF-8.");
        }
        // Some editors put a byte-order mark first, which javac does not allow.
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static final class SourceText extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        SourceText(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.name = file.toString();
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** As with {@code java FILE.java}, the file need not be named after its public class. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    private static final class ClassesInMemory extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, byte[]> classes = new LinkedHashMap<>();

        ClassesInMemory(JavaFileManager disk) {
            super(disk);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(source.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
