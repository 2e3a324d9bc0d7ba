package dev.kuiper.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.spatial.collision.BodyHit;
import dev.kuiper.spatial.collision.BodyPairs;
import dev.kuiper.spatial.collision.Contact;
import dev.kuiper.spatial.collision.Hit;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.Touch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the order of the subpackages of collision, of culling, of model loading and of the JMH benchmarks. */
final class SubpackageOrderTest {
    private static final String COLLISION = "dev.kuiper.spatial.collision";
    private static final String CULLING = "dev.kuiper.spatial.culling";
    private static final String MODEL = "dev.kuiper.render.model";
    private static final String JMH = "dev.kuiper.benchmarks.jmh";

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("/jmh_generated/"))
            .importPackages(COLLISION, CULLING, MODEL, JMH);

    @Test
    void collisionsSubpackagesShareOnlyTheirParent() {
        checkOrder(
                COLLISION + ".internal",
                List.of(List.of(".pairs", ".grid", ".bodies", ".mesh", ".capsule"), List.of("")));
    }

    @Test
    void collisionsInternalsUseNoPublicTypeButTheResults() {
        noClasses()
                .that()
                .resideInAPackage(COLLISION + ".internal..")
                .should()
                .dependOnClassesThat(resideInAPackage(COLLISION)
                        .and(not(belongToAnyOf(
                                BodyHit.class, BodyPairs.class, Contact.class, Hit.class, RayHit.class, Touch.class))))
                .check(MAIN);
    }

    @Test
    void cullingsInternalsUseNoPublicType() {
        checkOrder(CULLING, List.of(List.of(""), List.of(".internal.occlusion")));
    }

    @Test
    void modelLoadingRunsFromIsolationDownToSources() {
        checkOrder(
                MODEL + ".internal",
                List.of(
                        List.of(".isolation"),
                        List.of(".formats"),
                        List.of(
                                ".formats.obj",
                                ".formats.ply",
                                ".formats.stl",
                                ".formats.fbx",
                                ".formats.collada",
                                ".formats.directx"),
                        List.of(".formats.shared"),
                        List.of(".gltf"),
                        List.of(".assembly"),
                        List.of(".cameras"),
                        List.of(".source", ".geometry")));
    }

    @Test
    void modelsInternalsDoNotUseTheLoader() {
        noClasses()
                .that()
                .resideInAPackage(MODEL + ".internal..")
                .should()
                .dependOnClassesThat(belongToAnyOf(ModelLoader.class))
                .check(MAIN);
    }

    @Test
    void onlyOnePackageSeesAssimp() {
        noClasses()
                .that()
                .resideOutsideOfPackage(MODEL + ".internal.gltf")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl.assimp..")
                .check(MAIN);
    }

    @Test
    void benchmarksKnowNeitherTheRunnerNorOneAnother() {
        checkOrder(
                JMH,
                List.of(List.of(".runner"), List.of(".culling", ".broadphase", ".contact", ".bounds"), List.of("")));
    }

    /**
     * Under {@code root}, every class is in one of the layers, and a package uses only itself and the layers after its
     * own. That leaves no room for a cycle.
     *
     * @param layers from the top, each a list of what follows {@code root} in a package's name
     */
    private static void checkOrder(String root, List<List<String>> layers) {
        List<String> above = new ArrayList<>();
        for (List<String> layer : layers) {
            layer.forEach(suffix -> above.add(root + suffix));
            for (String suffix : layer) {
                String own = root + suffix;
                noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(
                                above.stream().filter(name -> !name.equals(own)).toArray(String[]::new))
                        .check(MAIN);
            }
        }
        classes()
                .that()
                .resideInAPackage(root + "..")
                .should()
                .resideInAnyPackage(above.toArray(String[]::new))
                .check(MAIN);
    }
}
