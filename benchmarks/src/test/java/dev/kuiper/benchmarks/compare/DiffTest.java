package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.benchmarks.html.Browser;
import dev.kuiper.render.app.internal.cli.Shell;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** {@code kuiper diff}, on reports whose figures are known. */
class DiffTest {
    private static final String REPORT = """
            {"schema": 1, "sample": "row",
             "environment": {"device": "Abacus", "kuiper": "1.0.0 (abc1234)", "date": "2026-01-01T00:00:00Z"},
             "settings": {"size": "64x36"},
             "runs": [{"culling": "cpu", "lod": true, "count": 10, "options": {"drop": "off"}, "frames": 5,
                       "frameMs": {"mean": 10, "p95": 12}, "cpuMs": {"mean": 1}, "cullMs": {"mean": 0.25},
                       "gpuMs": {"mean": 9}, "passMs": {"shadows": {"mean": 2}, "scene": {"mean": 7}},
                       "windMs": {"mean": 0.5}, "visible": 4, "triangles": 4000, "drawCalls": 2,
                       "roundMs": [8, 9, 10, 11, 12]}]}
            """;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void setsEveryFigureAndPassSideBySide() throws IOException {
        String faster = REPORT.replace("\"mean\": 10, \"p95\": 12", "\"mean\": 5, \"p95\": 6")
                .replace("[8, 9, 10, 11, 12]", "[4, 4.5, 5, 5.5, 6]")
                .replace("{\"mean\": 9}", "{\"mean\": 4}")
                .replace("\"scene\": {\"mean\": 7}", "\"occluders\": {\"mean\": 0.5}, \"scene\": {\"mean\": 1.5}")
                .replace("4000", "1000")
                .replace("abc1234", "def5678");

        assertThat(diff(REPORT, faster)).as(err::toString).isZero();
        assertThat(err.toString()).isEmpty();
        assertThat(out.toString().replace(System.lineSeparator(), "\n"))
                .containsPattern("abc1234.*def5678")
                .contains("""
                cpu at count 10, lod on
                                old    new  change       %
                frame ms     10.000  5.000  -5.000  -50.0%
                  p95        12.000  6.000  -6.000  -50.0%
                cpu ms        1.000  1.000   0.000   +0.0%
                  cull        0.250  0.250   0.000   +0.0%
                  wind        0.500  0.500   0.000   +0.0%
                gpu ms        9.000  4.000  -5.000  -55.6%
                  shadows     2.000  2.000   0.000   +0.0%
                  occluders   0.000  0.500  +0.500       -
                  scene       7.000  1.500  -5.500  -78.6%
                visible           4      4       0   +0.0%
                triangles     4,000  1,000  -3,000  -75.0%
                draws             2      2       0   +0.0%
                The new run is 2.00 times as fast as the old one (95% interval 2.00 to 2.00). \
                The largest saving is 5.500 ms, in the GPU's pass 'scene'.
                """);
    }

    @Test
    void warnsOfAllThatDiffersAndOfRunsThatOnlyOneHas() throws IOException {
        String other = REPORT.replace("Abacus", "Slide rule")
                .replace("64x36", "32x18")
                .replace("\"off\"", "\"on\"")
                .replace(
                        "12]}]",
                        "12]}, {\"culling\": \"gpu\", \"lod\": true, \"count\": 10, \"options\": {\"drop\": \"on\"}, \"frameMs\": {\"mean\": 3}}]");

        assertThat(diff(REPORT, other)).as(err::toString).isZero();
        assertThat(out.toString()).contains("are the same within 5%");
        assertThat(err.toString().lines())
                .containsExactly(
                        "Warning: The old report's device was \"Abacus\", and now it is \"Slide rule\".",
                        "Warning: The old report's size was \"64x36\", and now it is \"32x18\".",
                        "Warning: The old report's drop was \"off\", and now it is \"on\".",
                        "Warning: Only the new report has gpu at count 10, lod on.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "mean": 10,   | "mean": 1,                           | In the new report: The frameMs and the roundMs of cpu
            "visible"     | "differingPixels": 9, "visible"      | In the new report: The picture of cpu at count 10, lod on differed
            "frames": 5   | "frames": 50                         | length was "--frames 5", and now it is "--frames 50"
            """)
    void warnsOfFiguresThatAreNotToBeTrusted(String sound, String odd, String warning) throws IOException {
        assertThat(diff(REPORT, REPORT.replace(sound, odd))).as(err::toString).isZero();
        assertThat(err.toString()).contains(warning);
    }

    @Test
    void aSamplesOwnFigureMayBeNegative() throws IOException {
        assertThat(diff(REPORT, REPORT.replace("0.5}", "-0.5}")))
                .as(err::toString)
                .isZero();
        assertThat(out.toString()).containsPattern("wind +0.500 +-0.500 +-1.000");
    }

    @Test
    void twoReportsOfOneRunEachArePairedWhateverTheyRan() throws IOException {
        assertThat(diff(REPORT, REPORT.replace("\"cpu\"", "\"gpu\""))).isZero();
        assertThat(out.toString()).contains("gpu at count 10, lod on, against cpu at count 10, lod on");
    }

    @Test
    void aDeviceWithoutTimestampsHasNoPassTimesRatherThanZeros() throws IOException {
        String untimed =
                REPORT.replace("{\"mean\": 9}", "{\"mean\": null}").replaceFirst("\"passMs\": .*", "\"passMs\": {},");

        assertThat(diff(REPORT, untimed)).as(err::toString).isZero();
        assertThat(out.toString()).containsPattern("scene +7.000 +- +- +-");
    }

    @Test
    void namesStayTextInTheTerminalAndOnThePage() throws IOException, InterruptedException {
        String name = "</script><img src=x onerror=console.log(1)>&amp;";
        String named = Stream.of("row", "cpu", "Abacus", "shadows")
                .reduce(REPORT, (text, old) -> text.replace('"' + old + '"', '"' + name + "\\u001b\""));

        assertThat(diff(named, named, "--out", folder.resolve("page").toString()))
                .as(err::toString)
                .isZero();
        assertThat(out.toString()).contains(name).doesNotContain("\u001b");
        assertThat(Browser.open(folder.resolve("page/diff.html")))
                .isEqualTo(new Browser.Visit("Kuiper: " + name + " , old and new", 2));
        assertThat(folder.resolve("page/diff.html")).content().doesNotContain(folder.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "schema": 1       | "schema": 2                  | has schema 2
            "schema": 1       | "schema": 1, "schema": 1     | not valid JSON at line 1
            12]}]}            | 12                           | not valid JSON
            "runs"            | "checks"                     | is not a report
            "sample": "row"   | "sample": "maze"             | Give two reports of one sample
            "count": 10       | "count": 10.5                | run 1 needs culling, lod and count
            "count": 10       | "count": 99999999999         | run 1 needs culling, lod and count
            "frames": 5       | "frames": 4                  | at least one a round
            [8, 9,            | [0, 9,                       | run 1 needs frame times above zero
            {"mean": 7}       | {"mean": "7"}                | the scene of run 1 must be a number
            {"mean": 7}       | 7                            | the scene of run 1 needs a mean
            {"mean": 0.25}    | {"mean": -1}                 | the cullMs of run 1 must be a number
            4000              | 1e999                        | the triangles of run 1 must be a number
            {"size": "64x36"} | []                           | its settings must be names with values
            "runs"            | "skipped": [{}], "runs"      | skipped run 1 needs culling
            "runs"            | "warnings": "none", "runs"   | its warnings must be a list
            """)
    void aDamagedReportIsRefusedByNameInOneLine(String sound, String damaged, String message) throws IOException {
        assertThat(diff(REPORT, REPORT.replace(sound, damaged), "--out", folder.toString()))
                .isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains("new.json", message);
        assertThat(out.toString()).isEmpty();
        assertThat(folder.resolve("diff.html")).doesNotExist();
    }

    @Test
    void refusesAnEmptyFileAndReportsThatShareNothing() throws IOException {
        assertThat(diff("", REPORT)).isEqualTo(2);
        String others =
                REPORT.replaceFirst("(?s)\\[(\\{\"culling.*)]}", "[$1, $1]}").replace("\"cpu\"", "\"gpu\"");
        assertThat(diff(REPORT, others)).isEqualTo(2);
        assertThat(err.toString()).contains("old.json is not a report", "the reports share no configuration");
    }

    private int diff(String old, String now, String... more) throws IOException {
        Stream<Path> files = Stream.of(
                Files.writeString(folder.resolve("old.json"), old), Files.writeString(folder.resolve("new.json"), now));
        CommandLine command =
                DiffCommand.over(List.of()).setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
        return Shell.execute(
                command,
                Stream.concat(files.map(Path::toString), Stream.of(more)).toArray(String[]::new));
    }
}
