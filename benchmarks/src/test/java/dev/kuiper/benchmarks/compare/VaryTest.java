package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.benchmarks.html.Browser;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.samples.asteroids.Asteroids;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole comparisons with {@code --vary}. */
class VaryTest {
    @TempDir
    Path folder;

    @Test
    void twoValuesGiveTwoRowsAndASentenceAboutThem() throws IOException {
        Comparison varied = Comparison.of(
                        Asteroids.ENTRY.withTour("3 UP"),
                        folder,
                        "--count 20 --frames 3 --culling cpu --vary collision=sphere,EXACT")
                .ended(0);

        assertThat(varied.out())
                .containsPattern("lod +collision +culling")
                .containsPattern("20 +on +exact +cpu")
                .containsPattern(
                        "\nAt a count of 20 with culling cpu, .*collision=exact .* collision=sphere \\(95%.*\n$");
        assertThat(varied.report().get("varied")).hasToString("[\"collision\"]");
        assertThat(options(varied, "collision")).containsExactly("sphere", "exact");
        assertThat(varied.report().at("/runs/1/options").fieldNames())
                .toIterable()
                .containsExactlyElementsOf(
                        Asteroids.ENTRY.settings().stream().map(Setting::name).toList());
        assertThat(varied.report().at("/runs/1/options").toString())
                .contains("\"count\":\"20\",\"seed\":\"1\",\"culling\":\"cpu\",\"lod\":\"on\"", "\"thrust\":\"90\"");
        assertThat(varied.number("/runs/1/speedup/ratio"))
                .isCloseTo(varied.number("/runs/0/frameMs/mean") / varied.number("/runs/1/frameMs/mean"), within(1e-9))
                .isBetween(varied.number("/runs/1/speedup/low"), varied.number("/runs/1/speedup/high"));
    }

    @Test
    void eachVariantRunsWithItsValueWhateverTheScriptSets() throws IOException {
        Comparison varied = Comparison.of(
                        Row.ENTRY.withTour("0 SET delay 0\n1 SET delay 0"),
                        folder,
                        "--frames 2 --culling cpu --vary delay=0,40")
                .ended(0);

        assertThat(csv())
                .filteredOn(row -> row.get("delay").equals("40"))
                .hasSize(2)
                .allMatch(row -> Double.parseDouble(row.get("cpuMs")) >= 40);
        assertThat(options(varied, "delay")).containsExactly("0", "40");
    }

    @Test
    void onlyPicturesThatShouldBeTheSameAreCompared() throws IOException {
        Comparison shifted =
                Comparison.of(Row.ENTRY, folder, "--frames 1 --vary count=0,3").ended(0);
        assertThat(shifted.report().findValuesAsText("differingPixels")).containsExactly("0", "0", "0", "0");
        assertThat(shifted.out()).contains("With culling cpu, one round is too few to tell count=3 from count=0.");

        Comparison dropped = Comparison.of(Row.ENTRY, folder, "--frames 1 --vary drop=off,on")
                .ended(1);
        assertThat(dropped.err()).contains("with cpu-lod-on-10-drop-on. The", "a fault in Kuiper");
        assertThat(folder.resolve("cpu-lod-on-10-drop-on-difference.png")).isNotEmptyFile();
    }

    @Test
    void aSettingThatPromisesToKeepThePictureIsHeldToIt() {
        Comparison.of(Row.ENTRY, folder, "--frames 1 --culling cpu --vary drop=off,on")
                .ended(0);

        assertThat(Comparison.of(Row.ENTRY, folder, "--frames 1 --culling cpu --vary shortcut=off,on")
                        .ended(1)
                        .err())
                .contains("the sample's setting 'shortcut' changes the picture")
                .doesNotContain("fault in Kuiper");
    }

    @Test
    void variantsWhoseDefaultCountsDifferAllGetTheLowest() throws IOException {
        SampleEntry bySeed = new SampleEntry("row", "As many as the seed says.", stage -> {
            stage.defaultCount((int) stage.seed());
            return Row.ENTRY.create(stage);
        });

        Comparison varied = Comparison.of(bySeed, folder, "--frames 1 --culling off --vary seed=5,3")
                .ended(0);

        assertThat(options(varied, "count")).containsExactly("3", "3");
        assertThat(varied.err()).contains("all get the lowest, 3");
    }

    @Test
    void aSkippedRunRecordsItsOptionsToo() throws IOException {
        Comparison varied = Comparison.of(
                        Row.ENTRY, folder, "--frames 1 --culling off --lod off --seed 4 --vary count=300k,2")
                .ended(0);

        assertThat(varied.report().at("/skipped/0/options").toString()).contains("\"count\":\"300000\",\"seed\":\"4\"");
        assertThat(options(varied, "count")).containsExactly("2");
    }

    @Test
    void filesAreRecordedByNameAndStayText() throws IOException, InterruptedException {
        String name = "=1,<img src=x onerror=console.error(1)>.obj";
        Path file = Files.createFile(folder.resolve(name));
        SampleEntry sample = Row.ENTRY.withSettings(Setting.file("step", "Has the name of a column"));

        Comparison varied = Comparison.of(sample, folder, "--frames 3 --culling cpu --vary", "step=,\"" + file + "\"")
                .ended(0);

        assertThat(options(varied, "step")).containsExactly("", name);
        assertThat(csv()).extracting(row -> row.get("options.step")).containsOnly("", "'" + name);
        assertThat(List.of("report.json", "frames.csv", "report.html"))
                .allSatisfy(each -> assertThat(folder.resolve(each)).content().doesNotContain(folder.toString()));
        assertThat(Browser.open(folder.resolve("report.html")).charts()).isEqualTo(4);
    }

    private static List<String> options(Comparison comparison, String name) throws IOException {
        return comparison
                .report()
                .get("runs")
                .valueStream()
                .map(run -> run.get("options").get(name))
                .map(JsonNode::textValue)
                .toList();
    }

    private List<CSVRecord> csv() throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Files.readString(folder.resolve("frames.csv"))))
                .getRecords();
    }
}
