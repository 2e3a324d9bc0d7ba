package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.State;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.ViewSetting;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.loop.ModelFiles;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.view.DebugView;
import dev.kuiper.render.gpu.Scope;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Measures a matrix one count after another. Those of a count play in interleaved rounds, so that drift hits all alike. */
public final class Measurement {
    /** The warm-up grows with the number of frames, so that a short look stays short. */
    private static final Duration WARM_UP_A_FRAME = Duration.ofMillis(40);

    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(3);

    private final Display display;
    private final Workload workload;
    private final ConfigurationMatrix matrix;
    private final BooleanSupplier interrupted;
    private final PrintWriter log;
    private final ModelFiles models;
    private final List<Skipped> skipped = new ArrayList<>();

    /** What every configuration plays. {@code given} are the options that they share. */
    public record Workload(SampleEntry sample, Settings given, InputScript script, RunLength length) {}

    /** A configuration that was left out. */
    public record Skipped(Configuration configuration, String reason) {}

    /**
     * What was found at one count.
     *
     * @param picture the last configuration's last frame
     * @param state and its last state
     * @param mismatches the pictures that should be the same, and differ by more than depth ties
     * @param level what the last configuration showed of its level, if it had one
     */
    public record Outcome(
            List<Run> runs, Picture picture, State state, List<PicturePair> mismatches, Optional<LevelSurvey> level) {}

    public Measurement(
            Display display,
            Workload workload,
            ConfigurationMatrix matrix,
            BooleanSupplier interrupted,
            PrintWriter log) {
        this.display = display;
        this.workload = workload;
        this.matrix = matrix;
        this.interrupted = interrupted;
        this.log = log;
        models = new ModelFiles(display);
    }

    /** The configurations that were left out so far, and why. */
    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    /**
     * An outcome for each count, in the order listed. If it is interrupted it keeps the rounds that all of a count have
     * played, and with none of those that count has no outcome.
     */
    public List<Outcome> run() {
        Settings pinned = Settings.DEFAULTS
                .with(Setting.BOUNDS, workload.given().get(Setting.BOUNDS))
                .with(ViewSetting.VIEW, DebugView.NORMAL);
        if (matrix.counts().isEmpty()) {
            return run(withOneCount(pinned)).stream().toList();
        }
        Map<Integer, Outcome> outcomes = new HashMap<>();
        // The largest goes first, so that one that does not fit fails at once.
        for (int count :
                matrix.counts().stream().sorted(Comparator.reverseOrder()).toList()) {
            run(pinned.with(Setting.COUNT, count)).ifPresent(outcome -> outcomes.put(count, outcome));
        }
        return matrix.counts().stream()
                .flatMap(count -> Stream.ofNullable(outcomes.get(count)))
                .toList();
    }

    /** A default count may depend on a varied setting, as on a heavy model, which would then look fast for being fewer. */
    private Settings withOneCount(Settings pinned) {
        if (matrix.variants().size() == 1 || matrix.varies(Setting.COUNT)) {
            return pinned;
        }
        IntSummaryStatistics counts = new IntSummaryStatistics();
        for (ConfigurationMatrix.Variant variant : matrix.variants()) {
            if (interrupted.getAsBoolean()) {
                return pinned;
            }
            try (Loop loop = start(pinned.overriddenBy(variant.settings()).with(Setting.CULLING, Culling.OFF))) {
                if (loop.countIsFixed()) {
                    return pinned;
                }
                counts.accept(loop.count());
            }
        }
        if (counts.getMin() == counts.getMax()) {
            return pinned;
        }
        log.printf(Locale.ROOT, "The variants' default counts differ, so all get the lowest, %,d.%n", counts.getMin());
        return pinned.with(Setting.COUNT, counts.getMin());
    }

    private Loop start(Settings pinned) {
        return new Loop(display, models, workload.sample(), workload.given(), pinned, workload.script());
    }

    private Optional<Outcome> run(Settings pinned) {
        try (Scope scope = new Scope()) {
            List<List<TourPlayer>> groups = matrix.lods().stream()
                    .map(lod -> startGroup(pinned.with(Setting.LOD, lod), scope))
                    .toList();
            List<TourPlayer> players = groups.stream().flatMap(List::stream).toList();
            if (players.isEmpty() || interrupted.getAsBoolean()) {
                return Optional.empty();
            }
            Duration warmUp = Collections.min(
                    List.of(WARM_UP_A_FRAME.multipliedBy(workload.length().total()), LONGEST_WARM_UP));
            players.forEach(each -> each.warmUp(warmUp, interrupted));
            PictureCheck pictures = new PictureCheck(workload.sample(), players);
            int played = play(players, pictures);
            if (played == 0) {
                return Optional.empty();
            }
            List<Run> runs = groups.stream()
                    .flatMap(group ->
                            group.stream().map(each -> each.result(played, group.get(0), pictures.mostDiffering(each))))
                    .toList();
            TourPlayer last = players.get(players.size() - 1);
            return Optional.of(new Outcome(runs, last.picture(), last.state(), pictures.mismatches(), last.survey()));
        }
    }

    /** Starts every variant in every mode. The first that is not skipped is the reference for the others' speed-ups. */
    private List<TourPlayer> startGroup(Settings pinned, Scope scope) {
        List<TourPlayer> players = new ArrayList<>();
        for (ConfigurationMatrix.Variant variant : matrix.variants()) {
            for (CullingTechnique mode : matrix.modes()) {
                if (interrupted.getAsBoolean()) {
                    return List.of();
                }
                Settings own = pinned.overriddenBy(variant.settings()).with(mode);
                Loop loop = scope.own(start(own));
                Configuration configuration = Configuration.of(workload.sample(), loop, variant.labels());
                Optional<String> reason = DeviceLimits.lack(display, mode)
                        .or(() -> DeviceLimits.excess(display.device().adapter().kind(), loop.estimateTriangles()));
                if (reason.isPresent()) {
                    skipped.add(new Skipped(configuration, reason.get()));
                    loop.close();
                } else {
                    players.add(scope.own(new TourPlayer(configuration, loop, () -> start(own))));
                }
            }
        }
        return players;
    }

    /** Returns the number of rounds that all have played. */
    private int play(List<TourPlayer> players, PictureCheck pictures) {
        // A sample may make its own tour, whose length is known only now.
        int steps = players.stream().mapToInt(TourPlayer::tourSteps).max().orElseThrow();
        List<Schedule.Stretch> tour = Schedule.spread(workload.length().frames(), steps);
        int rounds = workload.length().rounds();
        String task = matrix.varies(Setting.COUNT)
                ? "all counts"
                : "count " + players.get(0).configuration().countText();
        try (Progress progress = new Progress(log, task, rounds)) {
            for (int round = 0; round < rounds; round++) {
                if (round % tour.size() == 0) {
                    startTour(players, round > 0);
                }
                for (int turn = 0; turn < players.size(); turn++) {
                    // Each goes first in turn.
                    if (!players.get((round + turn) % players.size())
                            .play(tour.get(round % tour.size()), interrupted)) {
                        return round;
                    }
                }
                pictures.compareRound();
                progress.step();
            }
        }
        return rounds;
    }

    private void startTour(List<TourPlayer> players, boolean again) {
        for (TourPlayer player : players) {
            if (again && !interrupted.getAsBoolean()) {
                player.restart(interrupted);
            }
        }
        // The garbage from making the samples must not be collected during somebody's frame.
        System.gc();
    }
}
