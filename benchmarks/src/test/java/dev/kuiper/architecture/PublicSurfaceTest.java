package dev.kuiper.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The libraries' public surface is a promise, so it is written down. A line may be added to the list, and none removed. */
final class PublicSurfaceTest {
    private static final Path PROMISED = Path.of("src/test/resources/public-surface.txt");

    private static final List<String> SURFACE = new ClassFileImporter()
                    .withImportOption(
                            location -> !location.contains("/test-classes/") && !location.contains("/internal/"))
                    .importPackages("dev.kuiper.spatial", "dev.kuiper.render")
                    .stream()
                    .map(JavaClass::reflect)
                    .filter(PublicSurfaceTest::isReachable)
                    .flatMap(PublicSurfaceTest::describe)
                    .sorted()
                    .toList();

    @Test
    void isTheOneThatIsWrittenDown() throws IOException {
        Path found = Files.write(Path.of("target", "public-surface.txt"), SURFACE);
        assertThat(found)
                .as("copy this over the list if members were only added")
                .hasSameTextualContentAs(PROMISED);
    }

    @Test
    void namesNoInternalType() {
        assertThat(SURFACE).isNotEmpty().noneMatch(line -> line.contains(".internal."));
    }

    private static boolean isReachable(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isReachable(type.getEnclosingClass()));
    }

    private static Stream<String> describe(Class<?> type) {
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredConstructors(), type.getDeclaredFields(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !List.of("equals", "hashCode", "toString", "values", "valueOf")
                        .contains(member.getName()))
                .map(PublicSurfaceTest::signature);
        return Stream.concat(Stream.of(declaration(type)), members)
                .map(member -> type.getName() + ": "
                        + member.replace(type.getName() + ".", "").replaceAll("public |java\\.lang\\.(?=[A-Z])", ""))
                .map(line -> line.replace("dev.kuiper.", ""));
    }

    private static String declaration(Class<?> type) {
        String kind = type.isInterface() ? "interface" : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class";
        String limit = type.isSealed() ? "sealed " : Modifier.isFinal(type.getModifiers()) ? "final " : "";
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(parent ->
                        !List.of(Object.class, Record.class, Enum.class).contains(parent) && isReachable(parent))
                .map(parent -> ", is a " + parent.getName())
                .collect(Collectors.joining("", "(" + (type.isEnum() ? "" : limit) + kind, ")"));
    }

    private static String signature(Member member) {
        if (member instanceof Method method) {
            return method.toGenericString();
        }
        return member instanceof Field field ? field.toGenericString() : ((Constructor<?>) member).toGenericString();
    }
}
