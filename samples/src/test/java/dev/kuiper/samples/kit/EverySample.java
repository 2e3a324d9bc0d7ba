package dev.kuiper.samples.kit;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.samples.Samples;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a test once for each {@link SampleEntry} in the list of samples. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0}")
@MethodSource("dev.kuiper.samples.kit.EverySample$Source#all")
public @interface EverySample {
    /** The arguments. */
    final class Source {
        private Source() {}

        static Stream<Named<SampleEntry>> all() {
            return Samples.ALL.stream().map(sample -> Named.of(sample.name(), sample));
        }
    }
}
