package dev.kuiper.samples.assets;

import dev.kuiper.render.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The suite's models, and the program that writes them. */
public final class Assets {
    private Assets() {}

    /** Every model, named as its file is. */
    static List<Model> all() {
        return List.of(
                Starfighter.build(),
                Rover.build(),
                MazePieces.wall(),
                MazePieces.pillar(),
                MazePieces.goal(),
                MazePieces.ball(),
                MazePieces.block());
    }

    /** Writes the models into the folder that the one argument names. */
    public static void main(String[] args) throws IOException {
        for (Model model : all()) {
            Path file = Path.of(args[0], model.name());
            Files.writeString(file, Gltf.of(model));
            System.out.println(file + ": " + model.triangles() + " triangles");
        }
        Village village = new Village();
        Path file = Path.of(args[0], Village.FILE);
        Files.writeString(file, Gltf.of(village));
        System.out.println(file + ": " + village.objects.size() + " objects");
    }
}
