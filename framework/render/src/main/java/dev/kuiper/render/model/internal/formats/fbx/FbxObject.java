package dev.kuiper.render.model.internal.formats.fbx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;

/** An object of an FBX file, with its properties and the objects that are connected to it. */
final class FbxObject {
    final FbxRecord record;
    final String name;
    /** In the file's order. */
    final List<Link> sources = new ArrayList<>();

    final List<Link> targets = new ArrayList<>();

    private final Map<String, FbxRecord> own;
    private final Map<String, FbxRecord> template;

    /** A connection, to a property or else to "". */
    record Link(FbxObject object, String property) {}

    FbxObject(FbxRecord record, Map<String, FbxRecord> template) {
        this.record = record;
        this.template = template;
        own = propertiesOf(record);
        int mark = record.text(1).indexOf("::");
        name = record.text(1).substring(mark < 0 ? 0 : mark + 2);
    }

    private static Map<String, FbxRecord> propertiesOf(FbxRecord record) {
        Map<String, FbxRecord> properties = new HashMap<>();
        record.child("Properties70").children().forEach(each -> properties.putIfAbsent(each.text(0), each));
        return properties;
    }

    /** A file's objects in order, connected, after the scene's root. */
    static List<FbxObject> allOf(FbxRecord file) {
        Map<String, Map<String, FbxRecord>> templates = new HashMap<>();
        for (FbxRecord type : file.child("Definitions").all("ObjectType")) {
            // The one template for all node attributes fits only those of its own kind.
            for (FbxRecord template : type.all("PropertyTemplate")) {
                boolean attribute = type.text(0).equals("NodeAttribute");
                templates.putIfAbsent(attribute ? template.text(0) : type.text(0), propertiesOf(template));
            }
        }
        Map<Long, FbxObject> objects = new LinkedHashMap<>(Map.of(0L, new FbxObject(FbxRecord.ABSENT, Map.of())));
        for (FbxRecord record : file.child("Objects").children()) {
            String kind = record.name().equals("NodeAttribute") ? "Fbx" + record.text(2) : record.name();
            if (record.id(0) != 0) {
                objects.put(record.id(0), new FbxObject(record, templates.getOrDefault(kind, Map.of())));
            }
        }
        for (FbxRecord connection : file.child("Connections").all("C")) {
            FbxObject source = objects.get(connection.id(1));
            FbxObject target = objects.get(connection.id(2));
            if (source != null && target != null) {
                source.targets.add(new Link(target, connection.text(3)));
                target.sources.add(new Link(source, connection.text(3)));
            }
        }
        return List.copyOf(objects.values());
    }

    boolean is(String type) {
        return record.name().equals(type);
    }

    /** Its kind within its type, such as Mesh or Camera. */
    String kind() {
        return record.text(2);
    }

    /** The objects of a type that are connected to it as a whole. */
    List<FbxObject> children(String type) {
        return sources.stream()
                .filter(link -> link.property().isEmpty() && link.object().is(type))
                .map(Link::object)
                .toList();
    }

    List<FbxObject> children(String type, String kind) {
        return children(type).stream()
                .filter(child -> child.kind().equals(kind))
                .toList();
    }

    /** Whether it has a property itself, rather than from its template. */
    boolean sets(String property) {
        return own.containsKey(property);
    }

    private FbxRecord property(String property) {
        FbxRecord found = own.get(property);
        return found != null ? found : template.getOrDefault(property, FbxRecord.ABSENT);
    }

    String text(String property) {
        return property(property).text(4);
    }

    double number(String property, double absent) {
        return property(property).number(4, absent);
    }

    Vector3d vector(String property, double absent) {
        FbxRecord found = property(property);
        return new Vector3d(found.number(4, absent), found.number(5, absent), found.number(6, absent));
    }
}
