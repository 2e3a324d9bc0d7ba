import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4d;

/** A forest, culled by a technique of its own. The technique only finds ids; Kuiper does the rest. */
public final class QuadtreeCulling implements Sample {
    private static final Color HAZE = Color.of(0xD5E3E6);
    private static final float SPACING = 4;

    private final FreeCamera camera = new FreeCamera(Lens.of(0.5, 220), new Vector3d(0, 16, 0), 0, -0.22);
    private final Model ground;
    private final Field trees;

    QuadtreeCulling(Stage stage) {
        MeshBuilder fir =
                new MeshBuilder().color(0x6B4A32).lathe(6, 0.25f, 0, 0.2f, 1.5f).color(0xFFFFFF);
        for (float tier = 0; tier < 3; tier++) {
            fir.lathe(9, 0, 1.2f + 1.3f * tier, 1.7f - 0.4f * tier, 1.2f + 1.3f * tier, 0, 3.6f + 1.2f * tier);
        }
        Material matt = Material.of(Color.WHITE).withSpecular(0);
        trees = stage.field(List.of(Model.of("fir", fir.build(), matt)), stage.count());

        // Fog is worked out at the vertices, so the ground is a disc of rings that goes with the camera.
        ground = Model.of(
                "ground",
                new MeshBuilder()
                        .color(0x93A862)
                        .lathe(32, 240, 0, 210, 0, 90, 0, 25, 0, 0, 0)
                        .build(),
                matt);
        float half = SPACING * (float) Math.sqrt(trees.count()) / 2 + 1;
        SplittableRandom random = new SplittableRandom(stage.seed());
        for (int id = 0; id < trees.count(); id++) {
            Vector3f place = new Vector3f(random.nextFloat(-half, half), 0, random.nextFloat(-half, half));
            trees.place(id, 0, place, new Quaternionf().rotationY(random.nextFloat(7)), random.nextFloat(0.5f, 1.3f));
            trees.tint(id, random.nextInt(12) == 0 ? 0xE0A83C : 0x3C8A4C + 0x040300 * random.nextInt(12));
        }
    }

    /** A node holds a run of {@code ids}, and the box around their spheres. Unless the run is short, it has four children. */
    static final class Quadtree implements CullingTechnique.Search {
        private static final int LEAF = 32;
        private static final int ALL_PLANES = (1 << Frustum.PLANES) - 1;

        private final Spheres spheres;
        private final int[] ids;
        private final Node root;
        private final Vector4d[] planes = new Vector4d[Frustum.PLANES];

        private record Node(int first, int end, Vector3d center, Vector3d half, List<Node> children) {}

        Quadtree(Spheres spheres) {
            this.spheres = spheres;
            ids = IntStream.range(0, spheres.count()).toArray();
            root = build(0, ids.length);
            Arrays.setAll(planes, plane -> new Vector4d());
        }

        private Node build(int first, int end) {
            Box box = Box.EMPTY;
            for (int i = first; i < end; i++) {
                int id = ids[i];
                box = box.merge(
                        Box.around(new Sphere(spheres.x(id), spheres.y(id), spheres.z(id), spheres.radius(id))));
            }
            Vector3d center = box.center(new Vector3d());
            List<Node> children = List.of();
            if (end - first > LEAF) {
                int east = partition(first, end, spheres.xs(), center.x);
                int[] cuts = {
                    first,
                    partition(first, east, spheres.zs(), center.z),
                    east,
                    partition(east, end, spheres.zs(), center.z),
                    end
                };
                // Spheres in one spot cannot be parted, and stay a leaf.
                if (IntStream.range(0, 4).allMatch(i -> cuts[i + 1] - cuts[i] < end - first)) {
                    children = IntStream.range(0, 4)
                            .mapToObj(i -> build(cuts[i], cuts[i + 1]))
                            .toList();
                }
            }
            return new Node(first, end, center, box.size(new Vector3d()).mul(0.5), children);
        }

        /** Moves the ids below a coordinate to the front of a run, and returns where the others start. */
        private int partition(int first, int end, float[] coordinates, double cut) {
            int front = first;
            for (int i = first; i < end; i++) {
                int id = ids[i];
                if (coordinates[id] < cut) {
                    ids[i] = ids[front];
                    ids[front++] = id;
                }
            }
            return front;
        }

        @Override
        public int find(Frustum frustum, int[] visible) {
            for (int plane = 0; plane < planes.length; plane++) {
                frustum.plane(plane, planes[plane]);
            }
            return visit(root, ALL_PLANES, visible, 0);
        }

        /** {@code crossed} has a bit for each plane that cuts the parent. A child is wholly inside the others. */
        private int visit(Node node, int crossed, int[] visible, int found) {
            for (int plane = 0; plane < planes.length; plane++) {
                if ((crossed >> plane & 1) != 0) {
                    Vector4d p = planes[plane];
                    double distance = node.center().dot(p.x, p.y, p.z) + p.w;
                    double reach = node.half().dot(Math.abs(p.x), Math.abs(p.y), Math.abs(p.z));
                    if (distance < -reach) {
                        return found;
                    }
                    crossed &= distance > reach ? ~(1 << plane) : ALL_PLANES;
                }
            }
            if (crossed == 0 || node.children().isEmpty()) {
                // A leaf on the frustum's edge is kept whole. Too much only costs time; too little would show.
                System.arraycopy(ids, node.first(), visible, found, node.end() - node.first());
                return found + node.end() - node.first();
            }
            for (Node child : node.children()) {
                found = visit(child, crossed, visible, found);
            }
            return found;
        }
    }

    @Override
    public void update(Input input, float seconds) {
        camera.beginStep().turn(input.axis(Key.LEFT, Key.RIGHT) * seconds, 0);
        double ahead = input.axis(Key.UP, Key.DOWN) * 20 * seconds;
        camera.placement()
                .position()
                .sub(ahead * StrictMath.sin(camera.yaw()), 0, ahead * StrictMath.cos(camera.yaw()));
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.sky(new Sky(Color.of(0x5A92D6), HAZE));
        frame.fog(new Fog(HAZE, 30, 210));
        Vector3d below = new Vector3d(camera.placement().position()).mul(1, 0, 1);
        frame.shadows(new Vector3d(0, 0, -50).rotateY(camera.yaw()).add(below), 60);
        frame.draw(ground, new Matrix4f().translation(new Vector3f().set(below)));
        frame.draw(trees);
    }

    public static void main(String[] arguments) {
        SampleEntry entry = new SampleEntry(
                        "quadtree-culling", "A forest, culled with a quadtree.", QuadtreeCulling::new)
                .withCulling(CullingTechnique.onCpu("quadtree", Quadtree::new))
                .withCounts(500_000, 20_000)
                .withKeys("Arrows", "fly and turn")
                .withTour("0-359 UP\n0-359 LEFT");
        Kuiper.launch(entry, arguments);
    }
}
