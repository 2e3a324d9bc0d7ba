package dev.kuiper.render.draw.internal.resources;

import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.draw.internal.view.SunView;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.model.Color;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Writes the {@code View} block of {@code shaders/view.glsl}. */
public final class ViewBlock {
    public static final int BYTES = 352;

    private ViewBlock() {}

    /** Writes the block. {@code sun} is null in a frame without shadows. */
    public static void write(
            ByteBuffer out,
            View view,
            Viewpoint camera,
            Vector3dc anchor,
            @Nullable SunView sun,
            Lighting lighting,
            Fog fog,
            @Nullable Sky sky,
            double seconds) {
        Vector3f vector = new Vector3f();
        Packing.put(out, view.viewProjection());
        Packing.put(out, sun == null ? new Matrix4f() : sun.view().viewProjection());
        Packing.put(out, vector.set(camera.position().sub(anchor, new Vector3d())), camera.focalLength());
        Packing.put(out, vector.set(anchor), (float) (seconds % 3600));

        put(out, lighting.key());
        put(out, lighting.fill());
        put(out, lighting.back());
        Packing.put(out, lighting.ambient(), fog.start());
        Packing.put(out, fog.color(), fog.end());
        out.putFloat((float) camera.width())
                .putFloat((float) camera.height())
                .putFloat(sun == null ? 0 : (float) sun.texel())
                .putFloat(0);
        for (int i = 0; i < 4; i++) {
            out.putFloat(sun == null ? 0 : sun.toBall().get(i));
        }
        Packing.put(out, sky == null ? glowOf(lighting, 0.6f) : sky.zenith(), 0);
        Packing.put(out, sky == null ? glowOf(lighting, 1) : sky.horizon(), 0);
    }

    /** Where there is no sky, metal mirrors an even glow in the colours of the lights. */
    private static Color glowOf(Lighting lighting, float strength) {
        Vector3f display = new Vector3f(lighting.ambient())
                .fma(0.5f, lighting.fill().color())
                .fma(0.3f, lighting.key().color());
        display.mul(display).mul(strength);
        return new Color(display.x, display.y, display.z);
    }

    private static void put(ByteBuffer out, Lighting.Light light) {
        Packing.put(out, light.direction(), 0);
        Packing.put(out, light.color(), 0);
    }
}
