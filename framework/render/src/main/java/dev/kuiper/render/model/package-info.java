/**
 * Models as plain data: meshes with their levels of detail, materials, named nodes and poses. Nothing here knows
 * Vulkan. Space is right-handed with Y up, and triangles are anticlockwise from the front.
 */
@NullMarked
package dev.kuiper.render.model;

import org.jspecify.annotations.NullMarked;
