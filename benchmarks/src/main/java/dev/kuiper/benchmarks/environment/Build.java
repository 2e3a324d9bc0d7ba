package dev.kuiper.benchmarks.environment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ResourceBundle;

/** Which Kuiper this is. */
public final class Build {
    private static final ResourceBundle PROPERTIES = ResourceBundle.getBundle("dev.kuiper.benchmarks.build");

    private Build() {}

    public static String version() {
        return PROPERTIES.getString("version");
    }

    /** Such as {@code 1.0.0 (5a88043-dirty)}. Sources that came without git have only a version. */
    static String versionAndCommit() {
        // A checkout's jars outlive a commit that changes no source, so there git is asked now.
        String checkout = System.getProperty("kuiper.checkout");
        String commit = checkout == null ? PROPERTIES.getString("commit") : commitOf(Path.of(checkout));
        return commit.matches("[0-9a-f]+(-dirty)?") ? version() + " (" + commit + ")" : version();
    }

    /** Names the repository's folder, so that git does not answer for another that the sources were unpacked in. */
    static String commitOf(Path checkout) {
        try {
            Process git = new ProcessBuilder("git", "--git-dir=.git", "describe", "--always", "--dirty", "--exclude=*")
                    .directory(checkout.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream out = git.getInputStream()) {
                return new String(out.readAllBytes(), UTF_8).strip();
            }
        } catch (IOException noGit) {
            return "";
        }
    }
}
