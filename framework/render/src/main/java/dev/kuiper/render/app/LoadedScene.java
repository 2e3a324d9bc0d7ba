package dev.kuiper.render.app;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Scene;

/**
 * A level that is ready to draw.
 *
 * @param scene what its file holds
 * @param field its objects, to give to {@link dev.kuiper.render.draw.Frame#draw(Field)}
 */
public record LoadedScene(Scene scene, Field field) {}
