package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;

/**
 * What a pass after the scene reads and draws into. The images have the picture's size and one sample a pixel, and are
 * ready to be read.
 *
 * @param color the picture as the pass before left it
 * @param depth the scene's depth, from 1 (near) to 0 (far); with MSAA, that of each pixel's first sample
 * @param target to {@linkplain dev.kuiper.render.gpu.Commands#begin begin}, for a pass that changes the picture. It starts as a copy of
 *     {@code color}, and has no depth buffer.
 */
public record SceneImages(Image color, Image depth, Pass target) {}
