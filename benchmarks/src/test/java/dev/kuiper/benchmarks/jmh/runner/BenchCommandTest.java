package dev.kuiper.benchmarks.jmh.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.benchmarks.html.Browser;
import dev.kuiper.benchmarks.jmh.ForkFlags;
import dev.kuiper.benchmarks.jmh.broadphase.CollisionBenchmark;
import dev.kuiper.benchmarks.jmh.culling.CullingBenchmark;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;

class BenchCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    /** These runs time nothing that matters, so they need not be alone on the machine. */
    @BeforeAll
    static void runBesideOtherBenchmarks() {
        System.setProperty("jmh.ignoreLock", "true");
    }

    @Test
    void forksWithTheVectorModuleAndWritesJsonAndRatios() throws IOException, InterruptedException {
        Path results = folder.resolve("new results");

        int status = bench(
                "--quick CullingBenchmark.(simd|joml) -p count=1000 -p order=sorted -wi 0 -i 1 -r 20ms -jvmArgsPrepend -Dmine=1",
                "--out",
                results.toString());

        assertThat(status).as(err.toString()).isZero();
        assertThat(out.toString())
                .startsWith("CullingBenchmark count=1000 order=sorted")
                .containsPattern("joml \\(peer\\).* 1\\.00x")
                .containsPattern("simd .*\\dx")
                .containsOnlyOnce("Warning: the warm-up");
        assertThat(results.resolve("report.html")).content().contains("Warning: the warm-up");
        assertThat(results.toFile().list()).containsExactlyInAnyOrder("jmh.json", "report.html");
        assertThat(Browser.open(results.resolve("report.html")).charts()).isEqualTo(1);
        assertThat(Files.readString(results.resolve("jmh.json")))
                .contains(
                        "\"dev.kuiper.benchmarks.jmh.CullingBenchmark.simd\"",
                        "\"avgt\"",
                        ForkFlags.VECTOR_MODULE,
                        "-Dmine=1")
                .doesNotContain("libgdx");
    }

    @ParameterizedTest
    @CsvSource({
        "-wi 3 -w 10ms, the warm-up",
        "-wi 3 -bm ss, the warm-up",
        "-wi 0 -jvmArgsAppend -Xint, -Xint",
        "-wi 0 -f 0, -f 0",
        "-wi 2 -w 500ms,"
    })
    void warnsWhenTheCodeMayNotHaveBeenCompiled(String arguments, String cause) {
        assertThat(bench("--quick CullingBenchmark.simd -p count=64 -p order=sorted -i 1 -r 20ms " + arguments))
                .isZero();
        List<String> warnings = out.toString()
                .lines()
                .filter(line -> line.startsWith("Warning: "))
                .toList();
        if (cause == null) {
            assertThat(warnings).isEmpty();
        } else {
            assertThat(warnings).anyMatch(line -> line.contains(cause));
        }
    }

    @Test
    void reportsASlowBaselineAsSkipped() throws IOException {
        int status = bench(
                "--quick CollisionBenchmark.(tutorial|grid) -p count=50000 -p layout=mixed -p motion=slow -wi 0 -i 1 -r 20ms"
                        + " -jvmArgsAppend -Dkuiper.bench.patience=0",
                "--out",
                folder.toString());

        assertThat(status).as(err.toString()).isZero();
        assertThat(out.toString())
                .contains(
                        "CollisionBenchmark.tutorial count=50000 layout=mixed motion=slow is skipped: a step takes over 0 s");
        assertThat(Files.readString(folder.resolve("jmh.json")))
                .contains("CollisionBenchmark.grid")
                .doesNotContain("tutorial");
    }

    @Test
    void reportsPhysxAsSkippedWithoutItsNativeLibrary() {
        int status = bench(
                "--quick RayBenchmark.(physx|tree)$ -p poses=apart -wi 0 -i 1 -r 20ms -jvmArgsPrepend -Dphysxjni.loadFromResources=false -jvmArgsAppend",
                "-Dphysxjni.nativeLibLocation=" + folder);

        assertThat(status).as(err.toString()).isZero();
        assertThat(out.toString())
                .contains("RayBenchmark.physx poses=apart is skipped: PhysX's native library")
                .containsPattern("tree +\\d");
    }

    @Test
    void printsTheCaveatsOfWhatRan() {
        assertThat(
                        bench(
                                "--quick CollisionBenchmark.(bullet|twoThreads) -p count=100 -p layout=uniform -p motion=slow -f 0 -wi 0 -i 1 -r 20ms"))
                .isZero();
        assertThat(out.toString())
                .contains("the Java port of Bullet", "its peers use one")
                .doesNotContain("stream");
    }

    @Test
    void failsWhenOneCaseOfSeveralFails() {
        assertThat(bench(
                        "--quick CollisionBenchmark.grid -p count=100,16000000 -p layout=uniform -p motion=slow -wi 0 -i 1 -r 20ms"
                                + " -jvmArgs -Xmx32m"))
                .isEqualTo(1);
        assertThat(out.toString()).contains("count=100 ");
        assertThat(err.toString()).contains("These failed", "CollisionBenchmark.grid count=16000000");
    }

    @ParameterizedTest
    @CsvSource({
        "--quik, quik",
        "-f many, many",
        "simdd, No benchmark matches [simdd]",
        "(, no regular expression",
        "-p cuont=5, 'cuont'",
        "-p count=1M, '1M'",
        "-p count=999999999, 16777216",
        "-p order=random, shuffled or sorted",
        "-p view=some, half or all",
        "-p operation=add, merge or transform",
        "-p layout=even, clustered or mixed",
        "-p motion=quick, oneFast or respawn",
        "-prof nothing, -lprof"
    })
    void refusesABadArgument(String arguments, String message) {
        assertThat(bench(arguments)).isEqualTo(2);
        assertThat(err.toString().lines().findFirst().orElseThrow()).contains(message);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aFullRunTimesTheOtherMotionsInOneCase() {
        List<Options> runs = new JmhArguments(List.of()).runs(false);
        assertThat(runs.get(0).getIncludes()).isEmpty();
        assertThat(runs.get(0).getParameter("motion").get()).containsExactly("slow");
        assertThat(runs.get(1).getParameter("motion").get()).containsExactly("medium", "fast", "oneFast", "respawn");
        assertThat(runs.get(1).getParameter("count").get()).containsExactly("100000");
    }

    @Test
    void quickRunsTheHeadlineCasesUnlessOthersAreChosen() {
        Options headline = new JmhArguments(List.of()).runs(true).get(0);
        assertThat(new JmhArguments(List.of()).runs(true).get(1).getIncludes())
                .containsExactly(CollisionBenchmark.class.getName());
        assertThat(headline.getIncludes()).containsExactly(CullingBenchmark.class.getName());
        assertThat(headline.getParameter("count").get()).containsExactly("1048576");
        Options chosen = new JmhArguments(List.of("Boxes")).runs(true).get(0);
        assertThat(chosen.getIncludes()).containsExactly("Boxes");
        assertThat(chosen.getParameter("count").hasValue()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "CullingBenchmark.simd, CullingBenchmark.simd",
        "dev.kuiper.benchmarks.jmh.CullingBenchmark.simd, CullingBenchmark.simd",
        "dev.kuiper.benchmarks.jmh.culling.CullingBenchmark.simd, CullingBenchmark.simd",
        "jmh\\.Box.*simd$, BoxesBenchmark.simd",
        "-e jmh.(Boxes|Views|Occlusion) simd, CullingBenchmark.simd"
    })
    void aPatternFindsABenchmarkWithOrWithoutItsSubpackage(String arguments, String found) {
        Options options =
                new JmhArguments(List.of(arguments.split(" ", -1))).runs(false).get(0);
        assertThat(BenchmarkList.defaultList()
                        .find(
                                OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
                                options.getIncludes(),
                                options.getExcludes()))
                .extracting(entry -> BenchmarkNames.simple(entry.getUsername()))
                .containsExactly(found);
    }

    @Test
    void refusesAFileAsTheFolder() throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "keep");
        assertThat(bench("--quick", "--out", file.toString())).isEqualTo(2);
        assertThat(err.toString()).contains("cannot write " + file, "not a directory");
        assertThat(file).hasContent("keep");
    }

    @Test
    void aFailedRunLeavesEarlierResultsAlone() throws IOException {
        Path earlier = Files.writeString(folder.resolve("jmh.json"), "[]");
        assertThat(bench("--quick simd -jvmArgsAppend -XX:+NoSuchFlag", "--out", folder.toString()))
                .isEqualTo(1);
        assertThat(earlier).hasContent("[]");
    }

    private int bench(String words, String... more) {
        List<String> arguments = new ArrayList<>(List.of(words.split(" ", -1)));
        arguments.addAll(List.of(more));
        return new CommandLine(new BenchCommand())
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments.toArray(String[]::new));
    }
}
