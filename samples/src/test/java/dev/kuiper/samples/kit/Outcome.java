package dev.kuiper.samples.kit;

import static org.assertj.core.api.Assertions.assertThat;

/** How a command line ended: its exit status, its standard output and its standard error. */
public record Outcome(int status, String out, String err) {
    /** Fails, with what the command said, unless it succeeded. */
    public Outcome succeeded() {
        assertThat(status).as("the exit status, after:%n%s", err).isZero();
        return this;
    }

    /** Fails unless a run began, and then ended with status 1 and one line of error with some words in it. */
    public void failed(String... words) {
        new Outcome(status, out, err.replaceFirst("^\\w+: count .*\\R", "")).refused(1, words);
    }

    /** Fails unless the command printed nothing but one line of error, with some words in it. */
    public void refused(int expectedStatus, String... words) {
        assertThat(err).startsWith("kuiper: ").hasLineCount(1).contains(words).doesNotContain("Exception");
        assertThat(out).isEmpty();
        assertThat(status).as("the exit status, after:%n%s", err).isEqualTo(expectedStatus);
    }
}
