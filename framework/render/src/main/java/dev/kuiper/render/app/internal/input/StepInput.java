package dev.kuiper.render.app.internal.input;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import java.util.EnumSet;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The input of the current step, which scripts and the window fill. */
public final class StepInput implements Input {
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<Key> heldBefore = EnumSet.noneOf(Key.class);
    private final Vector3d cameraPosition = new Vector3d();
    private final Vector3d cameraTarget = new Vector3d();
    private boolean placesCamera;
    private double mouseX;
    private double mouseY;

    @Override
    public boolean held(Key key) {
        return held.contains(key);
    }

    @Override
    public boolean pressed(Key key) {
        return held.contains(key) && !heldBefore.contains(key);
    }

    @Override
    public double mouseX() {
        return mouseX;
    }

    @Override
    public double mouseY() {
        return mouseY;
    }

    @Override
    public boolean camera(Vector3d position, Vector3d target) {
        if (placesCamera) {
            position.set(cameraPosition);
            target.set(cameraTarget);
        }
        return placesCamera;
    }

    void placeCamera(Vector3dc position, Vector3dc target) {
        cameraPosition.set(position);
        cameraTarget.set(target);
        placesCamera = true;
    }

    public void beginStep() {
        placesCamera = false;
        heldBefore.clear();
        heldBefore.addAll(held);
        held.clear();
        mouseX = 0;
        mouseY = 0;
    }

    public boolean heldBefore(Key key) {
        return heldBefore.contains(key);
    }

    public void hold(Key key) {
        held.add(key);
    }

    public void moveMouse(double x, double y) {
        mouseX += x;
        mouseY += y;
    }
}
