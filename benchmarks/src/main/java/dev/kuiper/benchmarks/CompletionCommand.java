package dev.kuiper.benchmarks;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** {@code kuiper completion}. */
@Command(
        name = "completion",
        description = "Print the script that completes commands in bash and zsh.",
        footer = {"", "Example:", "  source <(kuiper completion)"})
final class CompletionCommand implements Runnable {
    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);

    private CompletionCommand() {}

    static CommandLine create() {
        return new CommandLine(new CompletionCommand().spec);
    }

    @Override
    public void run() {
        spec.commandLine()
                .getOut()
                .print(AutoComplete.bash("kuiper", spec.root().commandLine()));
    }
}
