package dev.kuiper.render.app.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClipNamesTest {
    private static final Model TOY = Model.of(
                    "toy", new MeshBuilder().box(0, 0, 0, 1, 1, 1).build(), Material.of(Color.WHITE))
            .withClips(Stream.of("run", "Run", "", "2", "None", "run", "a\nb")
                    .map(name -> new Clip(name, List.of()))
                    .toList());

    @Test
    void everyClipHasAValueWhateverItIsCalled() {
        List<String> values = IntStream.range(0, TOY.clips().size())
                .mapToObj(index -> ClipNames.valueOf(TOY, index))
                .toList();
        assertThat(values).containsExactly("run", "Run", "#2", "2", "4", "5", "6");
        assertThat(values).map(value -> ClipNames.find(TOY, value)).isEqualTo(TOY.clips());
    }

    @Test
    void letterCaseCountsOnlyIfItMust() {
        assertThat(ClipNames.find(TOY, "RUN")).isSameAs(TOY.clips().get(0));
        assertThat(ClipNames.find(TOY, "None")).isSameAs(Clip.REST);
    }

    @Test
    void aWrongValueIsRefusedOnOneLine() {
        assertThatThrownBy(() -> ClipNames.find(TOY, "7"))
                .hasMessageStartingWith("toy has no clip '7'; it has 0 'run', 1 'Run', 2 '', ")
                .hasMessageContaining("6 'a b'");
    }
}
