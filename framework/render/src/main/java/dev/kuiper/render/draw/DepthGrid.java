package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Slice;

/**
 * The depth that a {@link CullingTechnique} hid things behind, for {@code --view depth} to show.
 *
 * @param depths a storage buffer with a float for each cell, in rows from the top left; 1 is near and 0 is far
 * @param columns the cells in a row
 * @param cellPixels how many of the picture's pixels a cell covers, each way
 */
public record DepthGrid(Slice depths, int columns, int cellPixels) {}
