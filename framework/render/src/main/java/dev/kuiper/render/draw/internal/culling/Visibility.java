package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.DepthGrid;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.FrameViews;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Use;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Has a technique decide what a frame draws, and keeps the answers until the next frame. */
public final class Visibility implements Resource {

    /** What the camera sees of the fields, and then of the single models. */
    public final List<DrawBatch> seen = new ArrayList<>();

    /** What it sees besides, by the second phase of a technique that reads depth. */
    public final List<DrawBatch> appeared = new ArrayList<>();

    /** What casts shadows. */
    public final List<DrawBatch> casters = new ArrayList<>();

    private final Scope scope = new Scope();
    private final Bindings bindings;
    private final ListBuilders builders;
    private final Map<CullingTechnique, CullingTechnique.Session> sessions = new HashMap<>();
    private final PerField<Jobs> jobs = new PerField<>(this::createJobs);
    private final List<CullingJob> asked = new ArrayList<>();
    private final List<FieldView> views = Collections.unmodifiableList(asked);

    /** How many of {@link #seen} are of fields. */
    private int seenFields;

    /** A field's jobs. Each has lists of its own, since all are drawn in the same frame. */
    private record Jobs(CullingJob camera, CullingJob sun, CullingJob again, CpuListBuilder cpu) {}

    public Visibility(Device device, Bindings bindings, int samples) {
        this.bindings = bindings;
        builders = scope.own(new ListBuilders(device, bindings, samples));
    }

    private Jobs createJobs(Field field) {
        InstanceField own = (InstanceField) field;
        CpuListBuilder cpu = new CpuListBuilder(own);
        CullingJob camera = new CullingJob(builders, own, cpu, null);
        return new Jobs(
                camera, new CullingJob(builders, own, cpu, camera), new CullingJob(builders, own, cpu, null), cpu);
    }

    /** Does for a new field what would otherwise stall its first frames. */
    public void warmUp(InstanceField field) {
        // A pose may outgrow the spheres, so it is caught up with first.
        field.aim(JitWarmUp.DETAIL);
        field.group();
        field.preload();
        JitWarmUp.run(field, jobs.get(field).cpu());
    }

    /**
     * Culls every field and single model for the camera, and for the sun if there are shadows.
     *
     * @param keepsShadows whether the shadows of still fields are kept from an earlier frame
     */
    public void cull(
            Commands commands, FrameContents frame, FrameViews from, CullingTechnique technique, boolean keepsShadows) {
        seen.clear();
        appeared.clear();
        casters.clear();

        ask(commands, frame.fields, frame.seconds(), from, technique, keepsShadows);
        session(technique).cull(commands, views);
        builders.finish(commands);
        collect(seen);
        seenFields = seen.size();

        // The CPU has just worked out a single model's sphere, and testing it is cheaper than anything else.
        ask(commands, frame.singles.fields(), frame.seconds(), from, technique, false);
        for (CullingJob single : asked) {
            if (technique.drawsEverything()) {
                single.keepAll();
            } else {
                single.keepInFrustum();
            }
        }
        collect(seen);
    }

    /** The second phase, once {@link #seen} has been drawn into {@code depth}. */
    public void cullAgain(Commands commands, FrameContents frame, CullingTechnique technique, Image depth) {
        asked.clear();
        for (InstanceField field : frame.fields) {
            Jobs own = jobs.get(field);
            asked.add(own.again().ask(own.camera().question()));
        }
        commands.transition(depth, Use.READ);
        session(technique).cullAgain(commands, views, depth);
        builders.finish(commands);
        collect(appeared);
    }

    private void ask(
            Commands commands,
            List<InstanceField> fields,
            double seconds,
            FrameViews from,
            CullingTechnique technique,
            boolean keepsShadows) {
        asked.clear();
        for (InstanceField field : fields) {
            Jobs own = jobs.get(field);
            FieldBlock block = field.block(from.anchor(), seconds);
            var question = new CullingJob.Question(
                    technique.name(),
                    commands,
                    from.culled(),
                    block,
                    field.descriptors(commands, bindings, block),
                    seconds);
            asked.add(own.camera().ask(question));
            if (from.sun() != null && field.castsShadows && !(keepsShadows && field.isStill())) {
                // Shadows that will be kept must not depend on where the camera is now.
                asked.add(own.sun()
                        .ask(question.about(
                                field.isStill()
                                        ? from.sun().view()
                                        : from.sun().view().withLodOffset(0))));
            }
        }
    }

    private void collect(List<DrawBatch> forCamera) {
        for (CullingJob job : asked) {
            DrawBatch answer = job.answer();
            if (answer != null) {
                (job.isCamera() ? forCamera : casters).add(answer);
            }
        }
    }

    private CullingTechnique.Session session(CullingTechnique technique) {
        CullingTechnique.Session session = sessions.get(technique);
        if (session == null) {
            session = scope.own(technique.start(builders));
            sessions.put(technique, session);
        }
        return session;
    }

    /** The depth that a technique last hid things behind, if it tells. */
    public Optional<DepthGrid> depthUsed(Commands commands, CullingTechnique technique) {
        return session(technique).depthUsed(commands);
    }

    /** What the frame draws. Ask the result once the GPU has finished the frame, and before its slot begins again. */
    public FrameCounters counters(FrameContents frame, long drawCalls) {
        FrameCounters counters = new FrameCounters(frame.fields, drawCalls);
        for (int i = 0; i < seen.size(); i++) {
            counters.add(seen.get(i), i < seenFields);
        }
        for (DrawBatch batch : appeared) {
            counters.add(batch, true);
        }
        return counters;
    }

    /** The triangles of a field that a technique would draw if it hid nothing in the frustum. Nothing is recorded. */
    public long estimateTriangles(InstanceField field, Viewpoint camera, CullingTechnique technique) {
        FieldBlock block = field.block(camera.position(), 0);
        View view = camera.seenFrom(camera.position());
        CpuListBuilder cpu = jobs.get(field).cpu();
        if (technique.drawsEverything()) {
            cpu.findAll(block, view);
        } else {
            cpu.findInView(block, view, null);
        }
        return cpu.triangles();
    }

    @Override
    public void close() {
        scope.close();
    }
}
