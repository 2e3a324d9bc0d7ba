package dev.kuiper.samples.robot;

import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * The model that plays the robot, standing on the origin and facing +Z.
 *
 * @param nodes a node's name for each part's name
 * @param builtIn whether it is the suite's own, which has eyes and a drone
 */
record Figure(Model model, Map<String, String> nodes, boolean builtIn) {
    private static final List<String> NAMES =
            Stream.of(Part.ALL).map(Part::toString).toList();

    static final Setting<Map<String, String>> PARTS = Setting.pairs(
            "part", "PART=NODE", "The node of --model that is each part: " + String.join(", ", NAMES), NAMES);

    /** A user's model keeps its size if its longest side is within these, and is otherwise scaled to the nearer one. */
    private static final float SMALLEST = 1.2f;

    private static final float LARGEST = 3;

    /** The user's model with the parts that {@code --part} names, or the suite's robot. */
    static Figure of(Stage stage) {
        Map<String, String> given = stage.get(PARTS);
        return stage.userModel()
                .map(model -> new Figure(fitted(model), given, false))
                .orElseGet(() -> builtIn(stage.load("robot.gltf"), given));
    }

    /** The suite's robot, whose nodes have the parts' own names unless others are given. */
    static Figure builtIn(Model robot, Map<String, String> given) {
        Map<String, String> own = NAMES.stream().collect(Collectors.toMap(name -> name, name -> name));
        return new Figure(robot, given.isEmpty() ? own : given, true);
    }

    /** The figure that plays clips. The suite's robot gets one here, with the antennae that it shakes. */
    Figure animated() {
        return builtIn ? new Figure(Dance.dancer(model), nodes, true) : this;
    }

    /** Whether its eyes and its drone are left to {@link Fidget}, since no clip moves them. */
    boolean fidgets() {
        return builtIn && model.clips().isEmpty();
    }

    private static Model fitted(Model model) {
        Vector3d size = model.box().size(new Vector3d());
        return model.standing(Math.max(SMALLEST, Math.min(LARGEST, (float) size.get(size.maxComponent()))));
    }

    /** The diagonal of the ground that it covers. */
    float footprint() {
        return (float) model.box().size(new Vector3d()).mul(1, 0, 1).length();
    }
}
