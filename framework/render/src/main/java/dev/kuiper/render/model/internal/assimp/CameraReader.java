package dev.kuiper.render.model.internal.assimp;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.internal.cameras.CameraBaker;
import dev.kuiper.render.model.internal.cameras.NodeMotion;
import dev.kuiper.render.model.internal.cameras.Track;
import dev.kuiper.render.model.internal.formats.ColladaPreprocessor;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelText;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AICamera;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVectorKey;

/** Reads the cameras of FBX and Collada files, as the nodes go by. */
final class CameraReader {
    private final Consumer<String> warnings;
    private final Map<String, AICamera> lenses = new HashMap<>();
    private final Map<String, Channel> channels = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final List<Mount> mounts = new ArrayList<>();

    private record Channel(AINodeAnim keys, double ticksPerSecond) {}

    /** A camera on a node. {@code turn} leads from a frame that looks along -Z to the node's. */
    private record Mount(String name, double fovY, AINode node, Matrix4d turn) {}

    CameraReader(AIScene scene, Purpose purpose, Consumer<String> warnings) {
        this.warnings = warnings;
        for (int i = 0; i < scene.mNumCameras(); i++) {
            AICamera camera = AICamera.create(requireNonNull(scene.mCameras()).get(i));
            lenses.put(ModelText.of(camera.mName().data()), camera);
        }
        for (int i = 0; purpose == Purpose.LEVEL && i < scene.mNumAnimations(); i++) {
            AIAnimation clip =
                    AIAnimation.create(requireNonNull(scene.mAnimations()).get(i));
            for (int c = 0; c < clip.mNumChannels(); c++) {
                AINodeAnim keys =
                        AINodeAnim.create(requireNonNull(clip.mChannels()).get(c));
                channels.putIfAbsent(ModelText.of(keys.mNodeName().data()), new Channel(keys, clip.mTicksPerSecond()));
            }
        }
    }

    /** Notes a node's camera, if it has one. Returns whether the node only marks its parent's. */
    boolean visit(AINode node, String name, String parentName) {
        if (channels.containsKey(name)) {
            uses.merge(name, 1, Integer::sum);
        }
        if (name.startsWith(ColladaPreprocessor.CAMERA_MARKER)) {
            double fovY = Double.parseDouble(name.substring(ColladaPreprocessor.CAMERA_MARKER.length()));
            mounts.add(new Mount(parentName, fovY, node, new Matrix4d()));
            return true;
        }
        AICamera lens = lenses.get(name);
        if (lens != null) {
            // An FBX camera looks along +X, and Assimp gives half its angle.
            double fovY = CameraBaker.vertical(2.0 * lens.mHorizontalFOV(), lens.mAspect());
            mounts.add(new Mount(name, fovY, node, new Matrix4d().rotationY(-Math.PI / 2)));
        }
        return false;
    }

    /** The cameras of the nodes that were visited. */
    List<SceneCamera> cameras() {
        List<SceneCamera> cameras = new ArrayList<>();
        for (Mount mount : mounts) {
            List<NodeMotion> chain = new ArrayList<>(List.of(NodeMotion.still(mount.turn())));
            for (AINode node = mount.node(); node != null; node = node.mParent()) {
                chain.add(0, motion(node, mount.name()));
            }
            cameras.add(CameraBaker.bake(mount.name(), mount.fovY(), chain));
        }
        return cameras;
    }

    private NodeMotion motion(AINode node, String camera) {
        String name = ModelText.of(node.mName().data());
        Channel channel = channels.get(name);
        if (channel != null) {
            try {
                if (uses.getOrDefault(name, 0) > 1) {
                    throw new BadModelException("several nodes are named '" + name + "'");
                }
                return new NodeMotion(
                        new Matrix4d(),
                        vectors(channel.keys().mPositionKeys(), channel),
                        rotations(channel.keys().mRotationKeys(), channel),
                        vectors(channel.keys().mScalingKeys(), channel));
            } catch (BadModelException e) {
                warnings.accept("an animation of the camera '" + camera + "' is left out: " + e.getMessage());
            }
        }
        return NodeMotion.still(SceneReader.matrix(node.mTransformation()));
    }

    private static @Nullable Track vectors(AIVectorKey.@Nullable Buffer keys, Channel channel) {
        return keys == null
                ? null
                : new Track(
                        keys.stream()
                                .mapToDouble(key -> key.mTime() / channel.ticksPerSecond())
                                .toArray(),
                        keys.stream()
                                .map(AIVectorKey::mValue)
                                .map(v -> new Vector4d(v.x(), v.y(), v.z(), 0))
                                .toArray(Vector4d[]::new),
                        Track.Interpolation.LINEAR);
    }

    private static @Nullable Track rotations(AIQuatKey.@Nullable Buffer keys, Channel channel) {
        return keys == null
                ? null
                : new Track(
                        keys.stream()
                                .mapToDouble(key -> key.mTime() / channel.ticksPerSecond())
                                .toArray(),
                        keys.stream()
                                .map(AIQuatKey::mValue)
                                .map(q -> new Vector4d(q.x(), q.y(), q.z(), q.w()))
                                .toArray(Vector4d[]::new),
                        Track.Interpolation.LINEAR);
    }
}
