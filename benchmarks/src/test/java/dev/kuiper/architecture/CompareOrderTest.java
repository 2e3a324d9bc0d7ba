package dev.kuiper.architecture;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Holds the order of the packages of {@code compare}. */
final class CompareOrderTest {
    private static final String COMPARE = "dev.kuiper.benchmarks.compare";

    @Test
    void eachPackageUsesOnlyThoseBelow() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("command")
                .definedBy(COMPARE)
                .layer("diff")
                .definedBy(COMPARE + ".diff..")
                .layer("report")
                .definedBy(COMPARE + ".report..")
                .layer("measure")
                .definedBy(COMPARE + ".measure..")
                .whereLayer("diff")
                .mayOnlyAccessLayers("report", "measure")
                .whereLayer("report")
                .mayOnlyAccessLayers("measure")
                .whereLayer("measure")
                .mayNotAccessAnyLayer()
                .check(new ClassFileImporter()
                        .withImportOption(location -> !location.contains("/test-classes/"))
                        .importPackages(COMPARE));
    }
}
