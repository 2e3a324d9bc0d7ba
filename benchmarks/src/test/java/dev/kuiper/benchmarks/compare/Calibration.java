package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.samples.asteroids.Asteroids;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** {@code compare} on {@code asteroids}, with every configuration but the first slowed by a known share. See {@code scripts/calibrate}. */
final class Calibration implements Sample {
    private static final double SLOW_DOWN = 0.15;
    private static int made;

    private final Sample asteroids;
    private final Device device;
    private final double share = made++ == 0 ? 0 : SLOW_DOWN;
    private long lastFrame = System.nanoTime();

    private Calibration(Stage stage) {
        asteroids = Asteroids.ENTRY.create(stage);
        device = stage.device();
    }

    public static void main(String[] arguments) {
        SampleEntry slowed = new SampleEntry("asteroids", "With a planted delay.", Calibration::new)
                .withCounts(Asteroids.ENTRY.defaultCount(false), Asteroids.ENTRY.defaultCount(true))
                .withTour(Asteroids.ENTRY.tour());
        System.exit(Shell.execute(CompareCommand.over(List.of(slowed)), arguments));
    }

    @Override
    public void update(Input input, float seconds) {
        asteroids.update(input, seconds);
    }

    @Override
    public void draw(Frame frame) {
        // All configurations wait here, since a delay would otherwise hide behind the frames in flight.
        device.waitIdle();
        LockSupport.parkNanos((long) (share * (System.nanoTime() - lastFrame)));
        lastFrame = System.nanoTime();
        asteroids.draw(frame);
    }
}
