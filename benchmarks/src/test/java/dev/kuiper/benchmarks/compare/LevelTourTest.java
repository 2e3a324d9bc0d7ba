package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.samples.freecam.Freecam;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelTourTest {
    @Test
    void occlusionPaysAlongTheVillagesTour(@TempDir Path folder) throws IOException {
        Comparison result = Comparison.of(
                        Freecam.ENTRY, folder, "--scene ../assets/village.gltf --culling cpu,occlusion --frames 5")
                .ended(0);

        assertThat(result.number("/runs/1/visible")).isBetween(10.0, result.number("/runs/0/visible") / 2);
    }
}
