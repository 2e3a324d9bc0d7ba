package dev.kuiper.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run} and {@code compare} on a user's source file, or on a user's class path. */
class UserProgramTest {
    /** Its setting has the name of one of freecam's. The tests count on its line numbers. */
    private static final String MINE = """
            import dev.kuiper.render.app.*;
            public class Mine {
                static final Setting<Double> SPEED = Setting.number("speed", "Caf\u00e9s an hour, in %", 1, 0, 9);
                record Scene(Stage stage) implements Sample {
                    Scene { /*make*/ }
                    public void update(Input input, float seconds) { /*update*/ }
                    public void draw(dev.kuiper.render.draw.Frame frame) {}
                    public void describe(State state) { state.put("speed", stage.get(SPEED)); /*describe*/ }
                }
                public static void main(String[] args) { /*main*/
                    Kuiper.launch(new SampleEntry("mine", "All my own.", Scene::new).withSettings(SPEED), args);
                    throw new AssertionError("launch returned");
                }
            }
            """;

    private static final String SHADER = """
            #version 450
            #include "color.glsl"
            #include "own.glsl"
            void main() { toLinear(OWN); }
            """;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void theCarouselIsComparedAsItIs() throws IOException {
        String carousel = "../examples/carousel/src/main/java/example/Carousel.java";
        ends(0, "compare", "--frames", 2, carousel, "--size=64x36", "--validate", "--out", folder);

        assertThat(json("report.json").get("sample").asText()).isEqualTo("carousel");
        assertThat(json("report.json").at("/runs/0/visible").asInt()).isEqualTo(30);
    }

    @Test
    void aFileAsWindowsSavesItRunsWithItsOwnOptions() throws IOException {
        Path file = write("my samples/Mine (1).java", "\uFEFFpackage a.b; " + MINE.replace("\n", "\r\n"));
        ClassLoader before = Thread.currentThread().getContextClassLoader();

        run(0, "--SPEED", 7, file);
        assertThat(json("state.json").get("speed").asInt()).isEqualTo(7);
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);

        assertThat(ends(2, "run", file, "--collision", "exact")).contains("Unknown option", "--collision");
        assertThat(ends(2, "run", file, "--sped", 7)).contains("Did you mean --seed or --speed?");
        ends(0, "compare", "--help", file);
        assertThat(out.toString())
                .contains("--speed", "Caf\u00e9s an hour, in %", "All my own.")
                .doesNotContain("--thrust");
    }

    @ParameterizedTest
    @CsvSource({
        "., ., .",
        "., shaders, assets",
        "src/main/java/a, src/main/resources/shaders, src/main/resources/assets"
    })
    void shadersAndAssetsAreFoundAndShadersAreWatched(String source, String shaders, String assets) throws IOException {
        write(shaders + "/own.frag", SHADER);
        Path included = write(shaders + "/own.glsl", "const vec3 OWN = vec3(1.0);");
        write(assets + "/own.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Path file = write(source + "/Mine.java", MINE.replace("/*describe*/", """
                var shaders = stage.device().shaders();
                shaders.compile("own.frag");
                state.put("before", shaders.changed());
                new java.io.File("%s").setLastModified(1_000_000);
                state.put("after", shaders.changed()).put("own", stage.load("own.obj").triangles());
                """.formatted(included)));

        assertThat(run(0, file)).doesNotContain("warning");
        assertThat(json("state.json").toString()).contains("\"before\":false,\"after\":true,\"own\":1");
    }

    @Test
    void aShaderThatReplacesOneOfKuipersIsPointedOut() throws IOException {
        write("noise.glsl", "const vec3 OWN = vec3(1.0);");
        write("own.frag", SHADER.replace("own.glsl", "noise.glsl"));
        Path file = write("Mine.java", MINE.replace("/*make*/", "stage.device().shaders().compile(\"own.frag\");"));

        assertThat(run(0, file)).containsOnlyOnce("replaces Kuiper's own noise.glsl");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /*update*/  | int x = "text";                  | 2 | Mine.java:6: error: incompatible types
            void main   | void start                       | 2 | has no main method
            /*main*/    | if (true) return;                | 2 | has no sample
            "speed", "C | "frames", "C                     | 2 | setting 'frames' has the name of another option
            /*make*/    | stage.pipeline("x.vert", "x.frag").build(); | 2 | no x.vert beside the sample's source
            /*main*/    | Integer.parseInt("x");           | 1 | at Mine.java:10 with java.lang.NumberFormatException
            1, 0, 9     | Integer.parseInt("x"), 0, 9      | 1 | at Mine.java:3 with java.lang.NumberFormatException
            /*update*/  | java.util.List.of().get(1);      | 1 | at Mine.java:6 with java.lang.
            /*update*/  | update(input, seconds);          | 1 | at Mine.java:6 with java.lang.StackOverflowError
            """)
    void aMistakeGivesOneMessageThatPointsAtIt(String sound, String wrong, int status, String message)
            throws IOException {
        assertThat(run(status, write("Mine.java", MINE.replace(sound, wrong))))
                .containsOnlyOnce("kuiper: ")
                .contains(message)
                .doesNotContain("\tat ");
    }

    @Test
    void whatIsNoProgramIsRefused() throws IOException {
        assertThat(run(2, folder.resolve("Absent.java"))).hasLineCount(1).contains("there is no file", "Absent.java");
        assertThat(run(2, Files.createDirectory(folder.resolve("Folder.java")))).contains("cannot read");
        assertThat(run(2, write("Empty.java", ""))).contains("has no main method");
        assertThat(run(2, Files.writeString(folder.resolve("Wide.java"), MINE, UTF_16)))
                .hasLineCount(1)
                .contains("Save it as UTF-8");
        assertThat(run(2, "a.Absent", "--class-path", folder)).contains("there is no class a.Absent");
        assertThat(run(2, "a.Absent", "-cp", folder.resolve("target"))).contains("target, which does not exist");
        assertThat(run(2, "--class-path=" + folder)).contains("needs a program");
    }

    @Test
    void aRuntimeWithNoCompilerAsksForAJdk() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--limit-modules=java.logging,java.xml,jdk.management,jdk.unsupported",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "run",
                        write("Mine.java", MINE).toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isEqualTo(2);
        assertThat(output).contains("needs a JDK");
    }

    @Test
    void aBuiltProgramIsComparedWithItsDependencies() throws IOException {
        Path dependency = write("Pace.java", "package pace; public class Pace { public static void keep() {} }");
        Path jar = Files.createDirectory(folder.resolve("lib")).resolve("pace.jar");
        Path classes = folder.resolve("classes");
        tool("javac", "-proc:none", "-d", folder.resolve("pace"), dependency);
        write("pace/shaders/own.glsl", "const vec3 OWN = vec3(1.0);");
        tool("jar", "cf", jar, "-C", folder.resolve("pace"), ".");
        Path source = write(
                "Mine.java",
                "package a; "
                        + MINE.replace("/*update*/", "pace.Pace.keep();")
                                .replace("/*make*/", "stage.device().shaders().compile(\"own.frag\");"));
        String kuiper = System.getProperty("java.class.path");
        tool(
                "javac",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                classes,
                "-cp",
                jar + File.pathSeparator + kuiper,
                source);
        write("classes/shaders/own.frag", SHADER);
        String classPath = String.join(File.pathSeparator, classes.toString(), jar.getParent() + "/*", kuiper);

        ends(0, "compare", "a.Mine", "-cp", classPath, "--speed=3", "--frames=2", "--size=16x9", "--out", folder);
        assertThat(json("report.json").get("sample").asText()).isEqualTo("mine");

        assertThat(run(0, source, "-cp", classPath)).contains("mine: count 0");
        write("classes/shaders/own.glsl", "const vec3 OWN = vec3(1.0);");
        assertThat(run(2, "a.Mine", "-cp", classes)).contains("Mine.java:6", "pace/Pace", "--class-path");
    }

    private static void tool(String name, Object... words) {
        assertThat(java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, text(words)))
                .isZero();
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name).normalize();
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(name).toFile());
    }

    private String run(int status, Object... words) {
        Stream<Object> always =
                Stream.of("run", "--frames=1", "--size=16x9", "--state", folder.resolve("state.json"), "--headless");
        return ends(status, Stream.concat(always, Stream.of(words)).toArray());
    }

    /** Returns what went to standard error. */
    private String ends(int status, Object... words) {
        err.getBuffer().setLength(0);
        assertThat(Main.execute(new PrintWriter(out), new PrintWriter(err), text(words)))
                .as(err::toString)
                .isEqualTo(status);
        return err.toString();
    }

    private static String[] text(Object... words) {
        return Stream.of(words).map(String::valueOf).toArray(String[]::new);
    }
}
