package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares each configuration's picture with that of the first which should give the same one. */
final class PictureCheck {
    private final Map<TourPlayer, TourPlayer> references = new LinkedHashMap<>();
    private final Map<TourPlayer, Worst> worst = new HashMap<>();

    private record Worst(PicturePair pair, int differingPixels) {}

    PictureCheck(SampleEntry sample, List<TourPlayer> players) {
        List<Setting<?>> visible = sample.settings().stream()
                .filter(setting -> !setting.equals(Setting.CULLING) && !setting.keepsPicture())
                .toList();
        // Values are compared and not their text, since two files may have one name.
        Map<List<?>, TourPlayer> firsts = new HashMap<>();
        for (TourPlayer player : players) {
            List<?> scene = visible.stream()
                    .map(setting -> player.settings().get(setting))
                    .toList();
            TourPlayer first = firsts.putIfAbsent(scene, player);
            if (first != null) {
                references.put(player, first);
            }
        }
    }

    /** All must have played the same round. */
    void compareRound() {
        references.forEach((player, reference) -> {
            PicturePair pair = new PicturePair(
                    player.configuration(), player.picture(), reference.configuration(), reference.picture());
            int differing = pair.differingPixels();
            if (differing > mostDiffering(player)) {
                worst.put(player, new Worst(pair, differing));
            }
        });
    }

    /** The most pixels by which a configuration has differed in any round. */
    int mostDiffering(TourPlayer player) {
        Worst found = worst.get(player);
        return found == null ? 0 : found.differingPixels();
    }

    /** The worst round of each that fails. Bounds show what was culled, so with them on the pictures may differ. */
    List<PicturePair> mismatches() {
        return references.keySet().stream()
                .filter(player -> !player.settings().get(Setting.BOUNDS))
                .flatMap(player -> Stream.ofNullable(worst.get(player)))
                .filter(found -> PicturePair.isBeyondTies(
                        found.differingPixels(),
                        found.pair().picture().width(),
                        found.pair().picture().height()))
                .map(Worst::pair)
                .toList();
    }
}
