package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;

class PlacedMeshesTest {
    @Property(seed = "1", tries = 200)
    void findsWhatEachMeshFinds(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        List<Soup> soups = Stream.generate(() -> new Soup(scenery)).limit(5).toList();
        PlacedMeshes level = PlacedMeshes.of(soups.stream().map(s -> s.tree).toList(), soups.stream().map(s -> s.placed).toList());
        Optional<RayHit> hit = level.castRay(new Ray(scenery.point(1), scenery.point(1)), 10);
        hit.ifPresent(found -> {
            Vector3d p = new Vector3d(found.point());
            assertThat(soups.get(found.mesh()).distanceTo(p)).isCloseTo(0, within(1e-9));
            List<List<Integer>> near = new ArrayList<>();
            level.forEachTriangle(p.x, p.y, p.z, p.x, p.y, p.z, (m, t, c) -> near.add(List.of(m, t)));
            assertThat(near).contains(List.of(found.mesh(), found.triangle()));
        });
    }
}
