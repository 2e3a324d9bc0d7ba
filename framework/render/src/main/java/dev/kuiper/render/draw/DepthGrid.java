package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Slice;

/**
 * The depth that a {@link CullingTechnique} hid things behind, for {@code --view depth} to show.
 *
 * @param depths a storage buffer with a float for each cell, in rows from the top left; 1 is near and 0 is far
 * @param columns the cells in a row
 * @param rows the number of rows
 * @param cellPixels how many of the picture's pixels a cell covers each way; 0 if the cells share the picture evenly
 */
public record DepthGrid(Slice depths, int columns, int rows, int cellPixels) {}
