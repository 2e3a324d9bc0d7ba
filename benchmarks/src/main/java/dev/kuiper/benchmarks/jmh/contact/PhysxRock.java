package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.contact.ContactScene.Pose;
import java.util.function.ToDoubleFunction;
import physx.common.PxTransform;
import physx.geometry.PxGeometry;

/** PhysX's side of a benchmark: one rock of radius 1, with each query scaled to it beforehand. */
@SuppressWarnings("NullAway.Init") // A subclass's set-up calls prepare.
abstract class PhysxRock<Q> {
    PxGeometry rock;
    Cycle<Q> queries;

    /** Cooks the rock and the queries, and checks each answer against the tree's. */
    final void prepare(PhysxCooker cooker, ContactScene scene, ToDoubleFunction<Pose> tree) {
        rock = cooker.cook(ContactScene.rock(), 1);
        queries = scene.prepare(this::scaled);
        scene.check("physxAny", pose -> touches(scaled(pose)));
        scene.checkDistances("physx", tree, pose -> distance(scaled(pose)) * pose.rockRadius());
    }

    abstract Q query(Pose pose, double scale, PxTransform rockPose);

    abstract boolean touches(Q query);

    /** At the query's scale, or NaN where it does not touch. */
    abstract double distance(Q query);

    private Q scaled(Pose pose) {
        double scale = 1 / pose.rockRadius();
        return query(pose, scale, PhysxCooker.pose(pose.rock(), scale));
    }
}
