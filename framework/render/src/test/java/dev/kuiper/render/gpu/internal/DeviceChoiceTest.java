package dev.kuiper.render.gpu.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.Refusals;
import dev.kuiper.render.gpu.Adapter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceChoiceTest {
    private static final List<DeviceChoice.Candidate> ALL = List.of(
            new DeviceChoice.Candidate(0, "llvmpipe (LLVM 15)", Adapter.Kind.SOFTWARE, List.of(), true),
            new DeviceChoice.Candidate(1, "Iris Xe", Adapter.Kind.INTEGRATED, List.of(), true),
            new DeviceChoice.Candidate(2, "GeForce GT 630", Adapter.Kind.DISCRETE, List.of("Vulkan 1.2"), true),
            new DeviceChoice.Candidate(3, "GeForce RTX 4090", Adapter.Kind.DISCRETE, List.of(), true));

    @ParameterizedTest
    @CsvSource({", 3", "0, 0", "1, 1", "IRIS, 1", "geforce, 3", "4090, 3"})
    void takesTheBestUsableDeviceThatMatches(String wanted, int index) {
        assertThat(DeviceChoice.choose(ALL, wanted).index()).isEqualTo(index);
    }

    @Test
    void softwareComesLast() {
        assertThat(DeviceChoice.choose(ALL.subList(0, 3), null).index()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4", "radeon", "99999999999999999999"})
    void anUnknownDeviceIsABadArgument(String wanted) {
        Refusals.assertRefused(2, () -> DeviceChoice.choose(ALL, wanted), wanted, "1: Iris Xe");
    }

    @Test
    void anUnusableDeviceSaysWhatItLacks() {
        Refusals.assertRefused(3, () -> DeviceChoice.choose(ALL, "2"), "GT 630 lacks Vulkan 1.2");
    }

    @Test
    void aDeviceThatHasWhatTheSampleRequiresGoesBeforeABetterOneThatLacksIt() {
        var plain = new DeviceChoice.Candidate(1, "GeForce GTX 1080", Adapter.Kind.DISCRETE, List.of(), false);
        assertThat(DeviceChoice.choose(List.of(ALL.get(0), plain), null).index())
                .isZero();
        assertThat(DeviceChoice.choose(List.of(ALL.get(0), plain), "gtx").index())
                .isEqualTo(1);
    }
}
