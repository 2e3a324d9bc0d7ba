package dev.kuiper.render.model;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A named mesh with its material. Two are equal if they look the same, since exporters repeat a mesh under new names. */
final class Surface {
    private final String name;
    private final Mesh mesh;
    private final Material material;
    private final int hash;

    Surface(String name, Mesh mesh, Material material) {
        this.name = name;
        this.mesh = mesh;
        this.material = material;
        hash = Objects.hash(
                Arrays.hashCode(mesh.positions()),
                Arrays.hashCode(mesh.uvs()),
                Arrays.hashCode(mesh.colors()),
                material);
    }

    Mesh mesh() {
        return mesh;
    }

    Surface with(Mesh other) {
        return new Surface(name, other, material);
    }

    Model model() {
        return Model.of(name, mesh, material);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Surface that
                && material.equals(that.material)
                && Arrays.equals(mesh.positions(), that.mesh.positions())
                && Arrays.equals(mesh.indices(), that.mesh.indices())
                && Arrays.equals(mesh.normals(), that.mesh.normals())
                && Arrays.equals(mesh.uvs(), that.mesh.uvs())
                && Arrays.equals(mesh.secondUvs(), that.mesh.secondUvs())
                && Arrays.equals(mesh.colors(), that.mesh.colors())
                && mesh.locked().equals(that.mesh.locked());
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
