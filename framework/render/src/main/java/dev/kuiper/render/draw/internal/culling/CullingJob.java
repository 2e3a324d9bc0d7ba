package dev.kuiper.render.draw.internal.culling;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.Failure;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** One view of one field, as a technique gets it. It lasts as long as the field, and keeps the buffers of its lists. */
final class CullingJob implements FieldView {
    private final ListBuilders builders;
    private final InstanceField field;

    /** For the sun's job, the camera's. */
    private final @Nullable CullingJob camera;

    private final CpuListBuilder cpu;
    private @Nullable OcclusionFilter occlusion;
    private @Nullable CpuLists cpuLists;
    private @Nullable GpuLists gpuLists;
    private @Nullable Question question;
    private @Nullable DrawBatch answer;
    private boolean keptAll;
    private boolean separately;

    /** What a job is asked in one frame. */
    record Question(
            String technique, Commands commands, View view, FieldBlock block, DescriptorSet fieldSet, double seconds) {
        Question about(View other) {
            return new Question(technique, commands, other, block, fieldSet, seconds);
        }
    }

    CullingJob(ListBuilders builders, InstanceField field, CpuListBuilder cpu, @Nullable CullingJob camera) {
        this.cpu = cpu;
        this.builders = builders;
        this.field = field;
        this.camera = camera;
    }

    CullingJob ask(Question asked) {
        question = asked;
        answer = null;
        keptAll = false;
        separately = false;
        return this;
    }

    /** What it was last asked. */
    Question question() {
        return requireNonNull(question);
    }

    /** What is to be drawn, or null for nothing. */
    @Nullable
    DrawBatch answer() {
        return answer;
    }

    @Override
    public Field field() {
        return field;
    }

    @Override
    public boolean isCamera() {
        return camera == null;
    }

    @Override
    public Matrix4d viewProjection(Matrix4d result) {
        FieldBlock block = question().block();
        return result.set(question().view().viewProjection())
                .translate(-block.anchorX(), -block.anchorY(), -block.anchorZ());
    }

    @Override
    public void keepAll() {
        // Where levels of detail are chosen from the camera for both views, the lists would be the same.
        if (camera != null && camera.keptAll && question().view().lodOffset() == 0) {
            answerWith(requireNonNull(camera.answer).lists());
        } else {
            cpu.findAll(question().block(), question().view());
            answerWith(sortedOnCpu());
        }
        keptAll = true;
    }

    @Override
    public void keepInFrustum() {
        keepInView(null);
    }

    @Override
    public void keepUnoccluded(OcclusionBuffer depth) {
        if (occlusion == null) {
            occlusion = new OcclusionFilter(field, builders.occluders);
            JitWarmUp.occlusion(field, cpu, occlusion, question());
        }
        keepInView(occlusion.begin(
                depth, question().block(), question().view(), question().seconds()));
    }

    private void keepInView(@Nullable OcclusionFilter filter) {
        cpu.findInView(question().block(), question().view(), filter);
        answerWith(sortedOnCpu());
    }

    @Override
    public void keep(CullingTechnique.Search search) {
        keep(new CheckedSearch(question().technique(), search, field.count(), builders.seenIds));
    }

    @Override
    public void keep(Culler culler) {
        cpu.find(question().block(), question().view(), culler, null);
        answerWith(sortedOnCpu());
    }

    private CpuLists sortedOnCpu() {
        if (cpuLists == null) {
            cpuLists = new CpuLists(builders.device(), field);
        }
        return cpuLists.of(question().commands(), cpu.kept, separately);
    }

    @Override
    public void drawSeparately() {
        separately = true;
    }

    @Override
    public void dispatch(Pipeline pipeline) {
        Commands commands = question().commands();
        if (gpuLists == null) {
            if (!builders.device().adapter().features().drawIndirectFirstInstance()) {
                throw Failure.ofDevice("the culling technique '" + question().technique()
                        + "' dispatches, which needs drawIndirectFirstInstance, and "
                        + builders.device().adapter().name() + " lacks that. Use --culling cpu.");
            }
            gpuLists = builders.gpu().createLists(commands, field);
        }
        builders.gpu().test(commands, pipeline, answerWith(gpuLists), question().view(), gpuLists);
    }

    private DrawBatch answerWith(IdLists lists) {
        if (answer != null) {
            throw Failure.ofRun("the culling technique '" + question().technique() + "' answered one view twice");
        }
        answer = new DrawBatch(field, question().fieldSet(), lists);
        return answer;
    }
}
