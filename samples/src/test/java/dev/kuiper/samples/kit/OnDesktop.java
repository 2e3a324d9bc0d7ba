package dev.kuiper.samples.kit;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder and a {@link Desktop} of its own. */
public abstract class OnDesktop {
    @TempDir
    protected Path folder;

    protected Desktop desktop;

    @BeforeEach
    final void startDesktop() throws IOException {
        desktop = new Desktop(folder);
    }

    @AfterEach
    final void stopDesktop() {
        if (desktop != null) {
            desktop.close();
        }
    }
}
