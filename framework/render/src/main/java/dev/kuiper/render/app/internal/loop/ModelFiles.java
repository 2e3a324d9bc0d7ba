package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.internal.isolation.ImportReport;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/** The models that have been read, so that making a sample afresh does not read them again or repeat their warnings. */
public final class ModelFiles {
    private final Display display;
    private final Map<String, Model> assets = new HashMap<>();
    private final Map<Path, Model> files = new HashMap<>();
    private final Map<Path, Scene> scenes = new HashMap<>();

    /** A long load shows its progress in the display's window, if it has one. */
    public ModelFiles(Display display) {
        this.display = display;
    }

    Model asset(String name) {
        return assets.computeIfAbsent(name, key -> ModelLoader.loadAsset(name, ModelFiles::warn));
    }

    Model file(Path path) {
        return files.computeIfAbsent(path, key -> load(path, (warnings, progress) -> ModelLoader.load(path, warnings)));
    }

    /** As {@link #file}, for {@code --model}, which people also try their levels with. */
    Model userModel(Path path) {
        return files.computeIfAbsent(path, key -> {
            String advice =
                    "To fly through it at its own scale, with each object culled by itself, use 'kuiper run freecam --scene "
                            + path + "'.";
            try {
                ImportedFile file =
                        load(path, (warnings, progress) -> ImportReport.read(path, Purpose.MODEL, warnings));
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
        return scenes.computeIfAbsent(
                path, key -> load(path, (warnings, progress) -> ModelLoader.loadScene(path, warnings, progress)));
    }

    private <T> T load(Path path, BiFunction<Consumer<String>, ObjDoubleConsumer<String>, T> reader) {
        // Warnings wait, or they would land in the middle of the terminal's line of progress.
        List<String> warnings = new CopyOnWriteArrayList<>();
        String name = String.valueOf(path.getFileName()).replaceAll("\\p{Cc}", " ");
        T loaded = new BackgroundLoad(display, name).run(progress -> reader.apply(warnings::add, progress));
        warnings.forEach(ModelFiles::warn);
        return loaded;
    }

    private static void warn(String warning) {
        System.err.println("kuiper: warning: " + warning);
    }
}
