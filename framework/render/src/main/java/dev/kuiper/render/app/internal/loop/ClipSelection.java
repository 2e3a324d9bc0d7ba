package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.ClipNames;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.overlay.internal.Panel;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps a sample playing the one of a model's clips that {@code --animation} names. */
final class ClipSelection {
    private final Model model;
    private final Consumer<Clip> player;

    /** What stands for the rest pose, and then for each clip. */
    private final List<String> values;

    private Clip playing = Clip.REST;

    ClipSelection(Model model, Consumer<Clip> player) {
        this.model = model;
        this.player = player;
        values = Stream.concat(
                        Stream.of(ClipNames.NONE),
                        IntStream.range(0, model.clips().size()).mapToObj(index -> ClipNames.valueOf(model, index)))
                .toList();
    }

    /** The value that stands for the first clip, if there is one. */
    Optional<String> first() {
        return values.stream().skip(1).findFirst();
    }

    void choose(Optional<String> value) {
        Clip chosen = value.map(name -> ClipNames.find(model, name)).orElse(Clip.REST);
        if (chosen != playing) {
            player.accept(chosen);
            playing = chosen;
        }
    }

    /** The overlay's buttons, unless there is nothing to choose from. */
    Optional<Panel.Control> control() {
        return first().map(any -> new Panel.Choice(
                Setting.ANIMATION.name(), values, values.get(model.clips().indexOf(playing) + 1)));
    }
}
