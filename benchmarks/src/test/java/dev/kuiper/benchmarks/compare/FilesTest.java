package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.benchmarks.html.Browser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The CSV and HTML reports. */
class FilesTest {
    private static final String NASTY = "=1+2,\"</script><!--<img src=x onerror=console.error(1)>";

    @TempDir
    Path folder;

    @Test
    void numbersIgnoreTheLocaleNamesStayTextAndChartsAreDrawn() throws IOException, InterruptedException {
        Locale before = Locale.getDefault();
        Comparison sweep;
        try {
            Locale.setDefault(Locale.GERMANY);
            sweep = Comparison.of(
                            Row.named(NASTY).withTour("29 UP"),
                            folder,
                            "--frames 10 --count 5,50 --culling off,cpu,occlusion")
                    .ended(0);
        } finally {
            Locale.setDefault(before);
        }

        CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
        List<CSVRecord> rows = format.parse(new StringReader(Files.readString(folder.resolve("frames.csv"))))
                .getRecords();
        assertThat(rows).hasSize(60).allMatch(row -> row.get("sample").equals("'" + NASTY));
        List<CSVRecord> second = rows.subList(10, 20);
        assertThat(second)
                .extracting(row -> row.get("step"))
                .containsExactly("4", "5", "10", "11", "16", "17", "22", "23", "28", "29");
        assertThat(second.stream()
                        .mapToDouble(row -> Double.parseDouble(row.get("frameMs")))
                        .average()
                        .orElseThrow())
                .isCloseTo(sweep.number("/runs/1/frameMs/mean"), within(1e-4));

        Browser.Visit visit = Browser.open(folder.resolve("report.html"));
        assertThat(visit.heading()).isEqualTo("Kuiper: " + NASTY);
        assertThat(visit.charts()).isEqualTo(4);
    }
}
