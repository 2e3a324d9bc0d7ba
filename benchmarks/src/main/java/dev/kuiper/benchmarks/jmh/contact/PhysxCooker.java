package dev.kuiper.benchmarks.jmh.contact;

import de.fabmax.physxjni.Loader;
import dev.kuiper.benchmarks.jmh.SkippedCaseException;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxQuat;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxCookingParams;
import physx.cooking.PxMeshMidPhaseEnum;
import physx.cooking.PxTriangleMeshDesc;
import physx.geometry.PxTriangleMeshGeometry;
import physx.support.PxArray_PxU32;
import physx.support.PxArray_PxVec3;

/**
 * Makes PhysX's meshes and poses before the timing starts, so that a timed query is one native call with no {@code
 * PxMeshScale}. They live as long as the fork does.
 */
final class PhysxCooker {
    /** In these scenes PhysX is no quicker with 2 or 8, or with its other midphase. */
    private static final int TRIANGLES_PER_LEAF = 4;

    /** PhysX allows one foundation in a process. */
    private static boolean started;

    private final PxCookingParams params;

    /** Skips the case where PhysX's native library cannot be loaded. */
    PhysxCooker() {
        start();
        params = new PxCookingParams(new PxTolerancesScale());
        params.getMidphaseDesc().setToDefault(PxMeshMidPhaseEnum.eBVH34);
        params.getMidphaseDesc().getMBVH34Desc().setNumPrimsPerLeaf(TRIANGLES_PER_LEAF);
    }

    PxTriangleMeshGeometry cook(BruteForceMesh mesh, double scale) {
        PxArray_PxVec3 points = new PxArray_PxVec3(mesh.xyz.length / 3);
        for (int i = 0; i < mesh.xyz.length; i += 3) {
            PxVec3 point = points.get(i / 3);
            point.setX((float) (mesh.xyz[i] * scale));
            point.setY((float) (mesh.xyz[i + 1] * scale));
            point.setZ((float) (mesh.xyz[i + 2] * scale));
        }
        PxArray_PxU32 indices = new PxArray_PxU32();
        for (int index : mesh.indices) {
            indices.pushBack(index);
        }
        PxTriangleMeshDesc description = new PxTriangleMeshDesc();
        description.getPoints().setCount(points.size());
        description.getPoints().setStride(3 * Float.BYTES);
        description.getPoints().setData(points.begin());
        description.getTriangles().setCount(indices.size() / 3);
        description.getTriangles().setStride(3 * Integer.BYTES);
        description.getTriangles().setData(indices.begin());
        PxTriangleMeshGeometry geometry =
                new PxTriangleMeshGeometry(PxTopLevelFunctions.CreateTriangleMesh(params, description));
        description.destroy();
        indices.destroy();
        points.destroy();
        return geometry;
    }

    /** A matrix's rotation, and its translation at a scale. */
    static PxTransform pose(Matrix4dc placed, double scale) {
        Quaterniond turn = placed.getUnnormalizedRotation(new Quaterniond()).normalize();
        return new PxTransform(
                vector(placed.getTranslation(new Vector3d()), scale),
                new PxQuat((float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w));
    }

    static PxVec3 vector(Vector3dc v, double scale) {
        return new PxVec3((float) (v.x() * scale), (float) (v.y() * scale), (float) (v.z() * scale));
    }

    private static synchronized void start() {
        if (started) {
            return;
        }
        try {
            Loader.load();
            PxTopLevelFunctions.CreateFoundation(
                    PxTopLevelFunctions.getPHYSICS_VERSION(), new PxDefaultAllocator(), new PxDefaultErrorCallback());
        } catch (IllegalStateException | LinkageError e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new SkippedCaseException(
                    "PhysX's native library, which comes for Linux on x64 alone, did not load (" + cause + ")");
        }
        started = true;
    }
}
