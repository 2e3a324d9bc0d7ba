package dev.kuiper.render.app.internal.cli;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.cli.program.UserProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The words of a command line that name a user's program. They are picked out before the line is parsed, since the
 * program says which other options there are.
 *
 * @param program a source file, or a class on the class path
 * @param others the remaining words
 */
record ProgramArguments(String program, String classPath, List<String> others) {
    static OptionSpec classPathOption() {
        return OptionSpec.builder("--class-path", "-cp")
                .paramLabel("PATH")
                .type(String.class)
                .description("The folders and jars of your own program. SAMPLE is then its main class, or FILE.java.")
                .build();
    }

    /** Empty if the words name no program. */
    static Optional<ProgramArguments> find(CommandSpec command, List<String> words) {
        String program = null;
        String classPath = null;
        List<String> others = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (!word.startsWith("-") || word.equals("--")) {
                // A pair may be one more value of the option before it.
                boolean names = UserProgram.isSourceFile(word) || !(word.contains("=") || word.equals("--"));
                if (program == null && names) {
                    program = word;
                } else {
                    others.add(word);
                }
                continue;
            }
            String[] sides = word.split("=", 2);
            OptionSpec known = command.optionsMap().get(sides[0]);
            // An unknown option may be one of the program's settings, and those all take a value.
            boolean valueFollows = sides.length == 1
                    && i + 1 < words.size()
                    && (known == null || known.arity().min() > 0);
            if (known != null && known.equals(command.findOption("--class-path"))) {
                classPath = valueFollows ? words.get(i + 1) : sides.length > 1 ? sides[1] : null;
            } else {
                others.addAll(words.subList(i, valueFollows ? i + 2 : i + 1));
            }
            i += valueFollows ? 1 : 0;
        }
        if (classPath != null && program == null) {
            throw Failure.ofInput("--class-path needs a program: name its main class, or a FILE.java");
        }
        return program != null && (classPath != null || UserProgram.isSourceFile(program))
                ? Optional.of(new ProgramArguments(program, classPath == null ? "" : classPath, others))
                : Optional.empty();
    }
}
