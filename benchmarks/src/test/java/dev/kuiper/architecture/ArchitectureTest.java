package dev.kuiper.architecture;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.kuiper.spatial.internal.Machine;
import dev.kuiper.spatial.internal.Species;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the direction of dependencies between the modules and between their packages. */
final class ArchitectureTest {
    private static final String SPATIAL = "dev.kuiper.spatial..";
    private static final String GPU = "dev.kuiper.render.gpu..";
    private static final String MODEL = "dev.kuiper.render.model..";
    private static final String BENCHMARKS = "dev.kuiper.benchmarks..";

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.kuiper");

    @Test
    void theRulesSeeTheOtherModules() {
        assertThat(MAIN).anyMatch(type -> type.getPackageName().startsWith("dev.kuiper.spatial."));
    }

    @Test
    void layersDependOnlyOnLayersBelow() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("benchmarks")
                .definedBy(BENCHMARKS)
                .layer("samples")
                .definedBy("dev.kuiper.samples..")
                .layer("app")
                .definedBy("dev.kuiper.render.app..")
                .layer("overlay")
                .definedBy("dev.kuiper.render.overlay..")
                .layer("draw")
                .definedBy("dev.kuiper.render.draw..")
                .layer("model")
                .definedBy(MODEL)
                .layer("gpu")
                .definedBy(GPU)
                .layer("failures")
                .definedBy("dev.kuiper.render")
                .layer("spatial")
                .definedBy(SPATIAL)
                .whereLayer("benchmarks")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("samples")
                .mayOnlyBeAccessedByLayers("benchmarks")
                .whereLayer("app")
                .mayOnlyBeAccessedByLayers("benchmarks", "samples")
                .whereLayer("overlay")
                .mayOnlyBeAccessedByLayers("benchmarks", "samples", "app")
                .whereLayer("draw")
                .mayOnlyBeAccessedByLayers("benchmarks", "samples", "app", "overlay")
                .whereLayer("model")
                .mayOnlyAccessLayers("failures", "spatial")
                .whereLayer("gpu")
                .mayOnlyAccessLayers("failures")
                .whereLayer("failures")
                .mayNotAccessAnyLayer()
                .whereLayer("spatial")
                .mayNotAccessAnyLayer()
                .check(MAIN);
    }

    @Test
    void spatialSeesOnlyJomlAndTheJdk() {
        // JSpecify's annotations are not needed at run time.
        check(classes()
                .that()
                .resideInAPackage(SPATIAL)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        SPATIAL, "org.joml..", "java..", "jdk..", "com.sun.management..", "org.jspecify.."));
    }

    /** Only a processor with 512 bits would show a second width, by allocating. */
    @Test
    void oneClassChoosesTheWidthOfVectors() {
        check(noClasses()
                .that()
                .doNotBelongToAnyOf(Species.class, Machine.class)
                .should()
                .accessTargetWhere(target(nameMatching("SPECIES_.*|forBitSize|withShape|ofPreferred|ofLargestShape"))));
    }

    @Test
    void modelKnowsNoVulkan() {
        check(noClasses()
                .that()
                .resideInAPackage(MODEL)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl.vulkan..", "org.lwjgl.util.vma..", "org.lwjgl.util.shaderc.."));
    }

    @Test
    void onlyBenchmarksSeePeerLibraries() {
        check(noClasses()
                .that()
                .resideOutsideOfPackage(BENCHMARKS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "com.badlogic..",
                        "com.jme3..",
                        "com.bulletphysics..",
                        "physx..",
                        "de.fabmax..",
                        "org.openjdk.jmh.."));
    }

    @Test
    void samplesUseOnlyWhatAnyUserCan() {
        check(noClasses()
                .that()
                .resideInAPackage("dev.kuiper.samples.*..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.kuiper..internal.."));
    }

    private static void check(ArchRule rule) {
        rule.check(MAIN);
    }

    @Test
    void theRenderersFoldersUseOnlyThoseBelow() {
        ordered("dev.kuiper.render.draw.internal", "", ".passes", ".culling", ".scene", ".resources", ".view");
    }

    @Test
    void theAppsFoldersUseOnlyThoseBelow() {
        ordered("dev.kuiper.render.app.internal", ".cli..", ".loop", ".platform", ".input", ".output");
    }

    private static void ordered(String root, String... folders) {
        List<String> packages = Stream.of(folders).map(folder -> root + folder).toList();
        check(classes()
                .that()
                .resideInAPackage(root + "..")
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(packages.toArray(String[]::new)));
        for (int i = 1; i < folders.length; i++) {
            check(noClasses()
                    .that()
                    .resideInAPackage(packages.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages.subList(0, i).toArray(String[]::new)));
        }
    }

    @Test
    void onlyTheListOfTechniquesKnowsTheBuiltInModes() {
        check(noClasses()
                .that()
                .resideInAPackage("dev.kuiper.render.draw.internal..")
                .and()
                .doNotHaveSimpleName("Techniques")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev.kuiper.render.draw.Culling|.*\\.culling\\.[A-Za-z]+Culling")
                .andShould()
                .haveNameNotMatching(".*\\.culling\\.[A-Za-z]+Culling(\\$.*)?"));
    }

    @Test
    void theBuiltInTechniquesUseOnlyWhatAnyTechniqueCan() {
        check(noClasses()
                .that()
                .haveNameMatching(".*\\.draw\\.internal\\.culling\\.[A-Za-z]+Culling(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        ".*\\.internal\\.(?!culling\\.([A-Za-z]+Culling\\b|PerField|DepthPyramid|Techniques)).*"));
    }
}
