package dev.kuiper.render.app.internal.cli;

import java.io.File;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the options that name a file to write, and refuses names that promise something else than is written. */
public final class OutputNames {
    private OutputNames() {}

    /** Any file. A {@link Path} would drop the slash that marks a folder. */
    public static final class AnyFile implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            if (name.endsWith("/") || name.endsWith(File.separator)) {
                throw new TypeConversionException("'" + name + "' names a folder. Add a file's name");
            }
            return Path.of(name);
        }
    }

    /** A PNG file. It need have no extension, so that it can be a pipe. */
    public static final class Png implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            if (name.matches("(?is).*\\.(jpe?g|bmp|gif|tga|tiff?|webp|avif|exr|ppm)")) {
                throw new TypeConversionException("pictures are written as PNG, so end '" + name + "' in .png");
            }
            return new AnyFile().convert(name);
        }
    }
}
