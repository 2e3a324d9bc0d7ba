package dev.kuiper.render.model.internal.source;

import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.spatial.bounds.Box;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * All that is read from a file.
 *
 * @param worlds for each node of the model, its transform to the file's coordinates
 * @param meshNames for each part, what the file calls its mesh; may be empty
 * @param cameras in the file's coordinates
 * @param origin where the model's origin is in the file's coordinates: zero, unless floats would spoil a model so far out
 */
public record ImportedFile(Model model, List<Matrix4dc> worlds, List<String> meshNames, List<SceneCamera> cameras, Vector3dc origin) {
    /** One whose model is in the file's coordinates. */
    public ImportedFile(Model model, List<Matrix4dc> worlds, List<String> meshNames, List<SceneCamera> cameras) {
        this(model, worlds, meshNames, cameras, new Vector3d());
    }
    /** Whether it is a wide place, and either flat and full of things or with a camera among them. It is a guess. */
    public boolean looksLikeLevel() {
        Box box = model.box();
        Vector3d size = box.size(new Vector3d());
        double width = Math.min(size.x, size.z);
        boolean full = model.parts().size() >= 100 || model.triangles() >= 10_000;
        boolean viewedFromInside = cameras.stream().anyMatch(camera -> {
            Vector3dc eye = camera.path().get(0).position().sub(origin, new Vector3d());
            return box.contains(eye.x(), eye.y(), eye.z());
        });
        return width >= 20
                && ((full && width >= 4 * size.y)
                        || (viewedFromInside
                                && width >= size.y
                                && (full || model.parts().size() >= 10)));
    }
}
