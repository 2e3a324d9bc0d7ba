package dev.kuiper.samples.freecam;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.LoadedScene;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.SceneObject;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The user's level, with a lens, fog, shadows and a speed that suit its size. */
final class Level implements World {
    static final Setting<Optional<Path>> SCENE =
            Setting.file("scene", "Your own level, at its own scale, with each object culled by itself");
    static final Setting<Optional<String>> CAMERA = Setting.text(
            "camera",
            "NAME|INDEX",
            "The level's camera to start at, and to follow if it is animated (default the first)");

    private static final double WALKING_FOV = Math.PI / 3;
    private static final double ORBITING_FOV = Math.PI / 4;

    /** The shadows' radius near the ground, in eye heights. */
    private static final double SHADOW_REACH = 30;

    /** A white prop would be lost against the pale horizon. */
    private static final Sky BACKDROP = new Sky(Color.of(0x4A6690), Color.of(0x8CA3C0));

    private final Scene scene;
    private final Field objects;
    private final Solids solids;
    private final LevelScale scale;
    private final LookAt start;
    private final CameraPath tour;
    private final Lens lens;
    private final Sky sky;
    private final double speed;
    private final double groundHeight;
    private final boolean roofed;

    private record View(Placement placement, Lens lens) implements Camera {}

    private Level(LoadedScene loaded, Optional<SceneCamera> camera) {
        scene = loaded.scene();
        objects = loaded.field();
        scale = LevelScale.of(scene);
        double eye = scale.eyeHeight();
        Optional<WalkableArea> area = WalkableArea.of(scene, scale);
        Optional<CameraPath> given = camera.map(found -> CameraPath.of(found, scale.diagonal()));
        double fovY = camera.map(SceneCamera::fovY).orElse(area.isPresent() ? WALKING_FOV : ORBITING_FOV);
        Vector3d near = given.map(path -> local(path.keys().get(0))).orElse(scale.middle());
        tour = given.filter(path -> path.keys().size() > 1)
                .or(() -> area.map(floor -> CameraPath.of(new Walk(floor, eye, near), scene.origin())))
                .orElseGet(() -> CameraPath.orbit(scale.core(), scene.origin(), fovY));
        start = given.orElse(tour).keys().get(0);

        // A sky dome must not be lost in the fog, so what surrounds the start counts too.
        Vector3d from = local(start);
        double surroundings = scene.objects().stream()
                .map(scene::box)
                .filter(box -> box.contains(from.x, from.y, from.z))
                .mapToDouble(box -> box.size(new Vector3d()).length())
                .reduce(scale.diagonal(), Math::max);
        lens = new Lens(fovY, Math.min(eye / 20, scale.diagonal() / 200), 2 * surroundings);
        sky = area.isPresent() ? SKY : BACKDROP;
        speed = area.isPresent()
                ? Math.max(3 * eye / LevelScale.EYE_IN_METRES, scale.width() / 100)
                : scale.diagonal() / 3;
        groundHeight =
                area.map(floor -> floor.eyeAt(floor.viewpoints()[0]).y - eye).orElse(scale.middle().y);
        roofed = area.filter(floor -> floor.isRoofed(4 * SHADOW_REACH * eye)).isPresent();
        // Whoever walks off the level's edge lands on a floor that is not drawn, and does not fall for ever.
        solids = new Solids(
                objects,
                scene.models(),
                this::nameOf,
                new Terrain.Flat(scene.box().minY(), ""),
                lens.far());
    }

    /** The level of {@code --scene}, if there is one. */
    static Optional<World> load(Stage stage) {
        if (stage.get(SCENE).isEmpty()) {
            if (stage.has(CAMERA)) {
                throw Failure.ofInput("--camera chooses one of a level's cameras, so it needs --scene");
            }
            return Optional.empty();
        }
        if (stage.has(Setting.MODEL)) {
            throw Failure.ofInput("--scene and --model contradict each other; give one");
        }
        LoadedScene loaded = stage.loadScene(stage.get(SCENE).orElseThrow());
        // A script may restate the count that the level has.
        if (stage.has(Setting.COUNT) && stage.get(Setting.COUNT) != stage.count()) {
            throw Failure.ofInput("--scene and --count contradict each other: a level has its own objects. Give one.");
        }
        Level level = new Level(loaded, camera(loaded.scene(), stage.get(CAMERA)));
        Setting.Form speeds = Freecam.SPEED.form();
        stage.defaultValue(Freecam.SPEED, Math.max(speeds.least(), Math.min(speeds.most(), level.speed)));
        return Optional.of(level);
    }

    /** By its exact name, then by its name in any letter case, then by its index. */
    private static Optional<SceneCamera> camera(Scene scene, Optional<String> choice) {
        List<SceneCamera> cameras = scene.cameras();
        if (choice.isEmpty()) {
            return cameras.stream().findFirst();
        }
        String wanted = choice.get();
        Optional<SceneCamera> found = cameras.stream()
                .filter(camera -> camera.name().equals(wanted))
                .findFirst()
                .or(() -> cameras.stream()
                        .filter(camera -> camera.name().equalsIgnoreCase(wanted))
                        .findFirst())
                .or(() -> wanted.matches("[0-9]{1,9}")
                        ? cameras.stream().skip(Long.parseLong(wanted)).findFirst()
                        : Optional.empty());
        if (found.isEmpty()) {
            String known = IntStream.range(0, cameras.size())
                    .mapToObj(index -> index + " '" + cameras.get(index).name() + "'")
                    .collect(Collectors.joining(", "));
            throw Failure.ofInput(scene.name() + " has no camera '" + wanted + "'; "
                    + (cameras.isEmpty() ? "it has none, so leave out --camera" : "it has " + known));
        }
        return found;
    }

    private Vector3d local(LookAt key) {
        return key.position().sub(scene.origin(), new Vector3d());
    }

    /** Its node's name, or else its mesh's, or else its number. */
    private String nameOf(int id) {
        SceneObject object = scene.objects().get(id);
        String name =
                object.name().isBlank() ? scene.models().get(object.model()).name() : object.name();
        return name.isBlank() ? "object " + id : name;
    }

    @Override
    public Solids solids() {
        return solids;
    }

    @Override
    public Vector3dc origin() {
        return scene.origin();
    }

    @Override
    public double metre() {
        return scale.eyeHeight() / LevelScale.EYE_IN_METRES;
    }

    @Override
    public FreeCamera start() {
        FreeCamera camera = new FreeCamera(lens, start.position(), 0, 0);
        start.applyTo(camera);
        return camera.beginStep();
    }

    @Override
    public Optional<String> tour() {
        return Optional.of(tour.script());
    }

    @Override
    public void draw(Frame frame, FreeCamera camera) {
        Vector3d eye =
                camera.placement().positionAt(frame.blend(), new Vector3d()).sub(scene.origin());
        // The far plane and the fog recede as the camera leaves, so the level never fades from view.
        double away =
                scale.core().closestPoint(eye.x, eye.y, eye.z, new Vector3d()).distance(eye);
        double far = lens.far() + 2 * away;
        frame.lookThrough(new View(camera.placement(), new Lens(lens.fovY(), lens.near(), far)));
        double clear = Math.min(lens.far() / 2, Math.max(lens.far() / 8, 20 * scale.eyeHeight()));
        frame.sky(sky);
        frame.fog(new Fog(sky.horizon(), (float) (away + clear), (float) far));
        // Under a roof everything would be in shadow, and look flat.
        if (!roofed) {
            castShadows(frame, camera, eye, away);
        }
        frame.draw(objects);
    }

    /** Covers what lies ahead, in steps that double with the height, until the map holds the whole level. */
    private void castShadows(Frame frame, FreeCamera camera, Vector3d eye, double away) {
        double least = SHADOW_REACH * scale.eyeHeight();
        double height = Math.max(away, eye.y - groundHeight);
        double radius = Math.scalb(least, Math.max(0, Math.getExponent(3 * height / least) + 1));
        Vector3d center = new Vector3d(0, 0, -0.7 * radius);
        if (radius < 0.6 * scale.diagonal()) {
            camera.placement()
                    .orientationAt(frame.blend(), new Quaterniond())
                    .transform(center)
                    .add(eye);
            scale.core().closestPoint(center.x, center.y, center.z, center);
        } else {
            radius = 0.6 * scale.diagonal();
            scale.core().center(center);
        }
        frame.shadows(center.add(scene.origin()), radius);
    }
}
