package dev.kuiper.benchmarks.check;

import dev.kuiper.render.app.internal.output.Picture;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code check.json}.
 *
 * @param illustration for the page: what was drawn, and after a mismatch what was expected
 */
record Check(
        String name, Result result, String detail, @Nullable Illustration illustration) {

    enum Result {
        PASSED,
        FAILED,
        SKIPPED;

        String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Illustration(
            Picture actual,
            @Nullable Picture expected,
            @Nullable Picture difference) {}

    static Check passed(String name, String detail) {
        return new Check(name, Result.PASSED, detail, null);
    }

    static Check failed(String name, String detail) {
        return new Check(name, Result.FAILED, detail, null);
    }

    static Check skipped(String name, String detail) {
        return new Check(name, Result.SKIPPED, detail, null);
    }

    static Check of(String name, boolean passed, String detail) {
        return passed ? passed(name, detail) : failed(name, detail);
    }

    Check showing(Picture picture) {
        return new Check(name, result, detail, new Illustration(picture, null, null));
    }

    Check showing(Picture expected, Picture actual, Picture difference) {
        return new Check(name, result, detail, new Illustration(actual, expected, difference));
    }
}
