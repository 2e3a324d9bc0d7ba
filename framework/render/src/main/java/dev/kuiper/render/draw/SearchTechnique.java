package dev.kuiper.render.draw;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The technique behind {@link CullingTechnique#onCpu}: a search for each field, made afresh when the field changes. */
record SearchTechnique(String name, Function<Spheres, CullingTechnique.Search> index) implements CullingTechnique {
    private record Indexed(long version, Search search) {}

    @Override
    public Session start(Setup setup) {
        Map<Field, Indexed> fields = new HashMap<>();
        return (commands, views) -> views.forEach(view -> view.keep(searchOf(view.field(), fields)));
    }

    private Search searchOf(Field field, Map<Field, Indexed> fields) {
        Indexed indexed = fields.get(field);
        if (indexed == null) {
            field.own(() -> fields.remove(field));
        }
        if (indexed == null || indexed.version() != field.version()) {
            indexed = new Indexed(field.version(), index.apply(field.spheres()));
            fields.put(field, indexed);
        }
        return indexed.search();
    }
}
