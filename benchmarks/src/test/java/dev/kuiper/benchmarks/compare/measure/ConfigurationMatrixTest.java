package dev.kuiper.benchmarks.compare.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.samples.asteroids.Asteroids;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigurationMatrixTest {
    private static final Setting<Map<String, String>> PARTS =
            Setting.pairs("part", "PART=NODE", "Parts", List.of("arm", "head"));
    private static final SampleEntry SAMPLE = Asteroids.ENTRY.withSettings(PARTS);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100,000          | [100000]
            1,000,000        | [1000000]
            10k,100k         | [10000, 100000]
            500,100k         | [500, 100000]
            1,000,10,000     | [1000, 10000]
            100,000,1M       | [100000, 1000000]
            1000,500         | [1000, 500]
            100, 200         | [100, 200]
            0,100            | [0, 100]
            1,000k           | [1000000]
            1k,1_000,2.5K    | [1000, 2500]
            """)
    void tellsThousandsFromLists(String text, String counts) {
        assertThat(lists("cpu", "on", text).counts()).hasToString(counts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "10k,", ",10k", "1000,000", "1,00", "100,200,300", "-1", "many"})
    void refusesWhatIsNoListOfCounts(String text) {
        assertThatThrownBy(() -> lists("cpu", "on", text))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("--count must be");
    }

    @Test
    void onlyAModeCanBeListedTwice() {
        ConfigurationMatrix matrix = lists("OFF, on,cpu", "off,On,off", null);

        assertThat(matrix.modes()).extracting(CullingTechnique::name).containsExactly("off", "cpu", "cpu");
        assertThat(matrix.lods()).containsExactly(false, true);
        assertThat(matrix.counts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            seed=1,2;LOD=On, off       | [{seed=1, lod=on}, {seed=1, lod=off}, {seed=2, lod=on}, {seed=2, lod=off}]
            count=1,000,2k             | [{count=1000}, {count=2000}]
            seed=100,200               | [{seed=100}, {seed=200}]
            model-yaw=1.50,1.5         | [{model-yaw=1.5}, {model-yaw=1.5 (2)}]
            model=,pom.xml,../pom.xml  | [{model=none}, {model=pom.xml}, {model=pom.xml (2)}]
            part=,"arm=a,b", ARM=c     | [{part=none}, {part=arm=a,b}, {part=arm=c}]
            culling=gpu,off            | [{}]
            """)
    void variantsAreEveryCombination(String vary, String labels) {
        assertThat(varying(vary).variants().stream()
                        .map(ConfigurationMatrix.Variant::labels)
                        .toList())
                .hasToString(labels);
    }

    @Test
    void variedModesAreTheModesAndVariedPairsJoinThoseGiven() {
        ConfigurationMatrix matrix = varying("culling=gpu,on;part=arm=a,");

        assertThat(matrix.modes()).extracting(CullingTechnique::name).containsExactly("gpu", "cpu");
        assertThat(matrix.variants())
                .extracting(variant -> Configuration.text(variant.settings().get(PARTS)))
                .containsExactly("arm=a,head=Skull", "head=Skull");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            seed                 | --vary must be NAME=A,B
            seed=                | --vary must be NAME=A,B
            =1,2                 | --vary must be NAME=A,B
            msaa=1,4             | has no setting 'msaa'
            seed=1,,2            | --vary seed must be a whole number
            culling=cpu,fast     | not 'fast'
            model=a,b.glb        | not 'a'. Put a value that has a comma in double quotes
            model="a,b.glb       | do not pair up
            seed=1,2;SEED=3,4    | --vary names seed twice
            bounds=on,off        | --bounds and --vary bounds contradict each other
            part=head=a,head=b   | contradicts --part
            seed=1,2,3,4,5,6;model-yaw=1,2,3,4,5,6 | make 72 combinations, and at most 64
            """)
    void refusesWhatCannotBeVaried(String vary, String message) {
        assertThatThrownBy(() -> varying(vary))
                .isInstanceOfSatisfying(Failure.class, failure -> assertThat(failure.exitStatus())
                        .isEqualTo(2))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"culling=off,cpu", "lod=on,off", "count=1,2"})
    void aListAndItsVariationContradictEachOther(String vary) {
        assertThatThrownBy(() -> ConfigurationMatrix.parse(SAMPLE, Settings.DEFAULTS, "cpu", "on", "1", List.of(vary)))
                .hasMessageContaining("contradict each other");
    }

    private static ConfigurationMatrix lists(String modes, String lods, String counts) {
        return ConfigurationMatrix.parse(SAMPLE, Settings.DEFAULTS, modes, lods, counts, List.of());
    }

    private static ConfigurationMatrix varying(String arguments) {
        Settings given = Settings.DEFAULTS.with(Setting.BOUNDS, true).with(PARTS, Map.of("head", "Skull"));
        return ConfigurationMatrix.parse(SAMPLE, given, null, null, null, List.of(arguments.split(";")));
    }
}
