package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.internal.isolation.ImportReport;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The models that have been read, so that making a sample afresh does not read them again or repeat their warnings. */
public final class ModelFiles {
    private final Map<String, Model> assets = new HashMap<>();
    private final Map<Path, Model> files = new HashMap<>();

    private final Map<Path, Scene> scenes = new HashMap<>();

    Model asset(String name) {
        return assets.computeIfAbsent(name, key -> ModelLoader.loadAsset(name, ModelFiles::warn));
    }

    Model file(Path path) {
        return files.computeIfAbsent(path, key -> ModelLoader.load(path, ModelFiles::warn));
    }

    /** As {@link #file}, for {@code --model}, which people also try their levels with. */
    Model userModel(Path path) {
        return files.computeIfAbsent(path, key -> {
            String advice =
                    "To fly through it at its own scale, with each object culled by itself, use 'kuiper run freecam --scene "
                            + path + "'.";
            try {
                ImportedFile file = ImportReport.read(path, Purpose.MODEL, ModelFiles::warn);
                if (file.looksLikeLevel()) {
                    warn(path + " looks like a level, and --model shrinks it to one object. " + advice);
                }
                return file.model();
            } catch (Failure refusal) {
                throw ImportReport.fitsLevel(refusal)
                        ? Failure.ofInput(refusal.getMessage() + " Is it a level? " + advice)
                                .causedBy(refusal)
                        : refusal;
            }
        });
    }

    Scene scene(Path path) {
        return scenes.computeIfAbsent(path, key -> ModelLoader.loadScene(path, ModelFiles::warn, (task, done) -> {}));
    }

    private static void warn(String warning) {
        System.err.println("kuiper: warning: " + warning);
    }
}
