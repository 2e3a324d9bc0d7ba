package dev.kuiper.benchmarks.check;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes folders out of messages, since a report gets passed around. A file keeps its name. */
final class UserPaths {
    /** These are known, so they go even if they have spaces. */
    private static final List<String> PROPERTIES =
            List.of("user.home", "user.dir", "java.home", "java.io.tmpdir", "kuiper.checkout");

    /** The folders of an absolute path on Unix or Windows. A web address has none. */
    private static final Pattern FOLDERS =
            Pattern.compile("(?<![\\w/\\\\.:])(?:file:/*)?(?:[A-Za-z]:|~)?[/\\\\]+(?:[^\\s/\\\\'\"]+[/\\\\]+)+");

    private UserPaths() {}

    static String removedFrom(String text) {
        List<String> known = PROPERTIES.stream()
                .flatMap(name -> Stream.ofNullable(System.getProperty(name)))
                .map(folder -> folder.replaceFirst("[/\\\\]+$", ""))
                .filter(folder -> folder.length() > "C:".length())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        String result = text;
        for (String folder : known) {
            result = result.replaceAll("(?:file:/*)?(?<![\\w.])" + Pattern.quote(folder) + "(?!\\w)", "/~");
        }
        return FOLDERS.matcher(result).replaceAll("").replace("/~", "~");
    }
}
