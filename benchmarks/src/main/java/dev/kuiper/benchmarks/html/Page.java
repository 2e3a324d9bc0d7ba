package dev.kuiper.benchmarks.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Makes a report's page. Its script builds the page from the data with DOM calls, so no name is ever read as HTML. */
public final class Page {
    private static final String CHART_JS = "/META-INF/resources/webjars/chart.js/4.4.3/dist/chart.umd.js";

    private Page() {}

    /** The page that a script such as {@code compare.js} makes of some data. */
    public static String of(String script, JsonNode data) {
        // JSON has < only inside strings, where the escape means the same and cannot end the script element.
        String json = data.toString().replace("<", "\\u003c");
        return """
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>Kuiper</title>
                <link rel="icon" href="data:,">
                <style>%s</style>
                </head>
                <body>
                <main><noscript>This report needs JavaScript.</noscript></main>
                <script type="application/json" id="data">%s</script>
                <script>%s</script>
                <script>%s%s</script>
                </body>
                </html>
                """.formatted(
                        read("report.css"),
                        json,
                        read(CHART_JS).replaceAll("//# sourceMappingURL=.*", ""),
                        read("report.js"),
                        read(script));
    }

    private static String read(String resource) {
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
