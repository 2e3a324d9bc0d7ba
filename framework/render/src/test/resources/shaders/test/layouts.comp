#version 450
// Reads every member of the blocks that Java writes, for LayoutsTest to compare.

#include "view.glsl"
#include "field.glsl"
#include "part.glsl"

layout(set = 2, binding = 0) writeonly buffer Results {
    float results[];
};

int next = 0;

void put(float v) { results[next++] = v; }
void put(vec3 v) { put(v.x); put(v.y); put(v.z); }
void put(vec4 v) { put(v.xyz); put(v.w); }
void put(Light light) { put(light.direction); put(light.color); }

void main() {
    for (int i = 0; i < 4; i++) put(view.viewProjection[i]);
    for (int i = 0; i < 4; i++) put(view.sunViewProjection[i]);
    put(view.eye); put(view.focalLength); put(view.anchor); put(view.seconds);
    put(view.key); put(view.fill); put(view.back);
    put(view.ambient); put(view.fogStart); put(view.fogColor); put(view.fogEnd); put(view.size.x); put(view.size.y);
    put(view.shadowTexel); put(view.zenith); put(view.horizon);

    put(vec4(1, 2, 3, 1) * part.rows); put(normalize(part.normals * vec3(1, 2, 3)));
    put(part.color); put(part.cutoff); put(part.glow); put(part.specular);

    put(field.anchor); put(field.period); put(field.inversePeriod); put(field.fadeStart); put(field.fadeEnd);

    for (uint id = 0; id < instances.length(); id++) {
        Instance instance = instances[id];
        put(offsetOf(instance)); put(scaleOf(instance)); put(float(instance.scaleZAndModel >> 16));
        put(unpackUnorm4x8(instance.color)); put(matrixOf(rotationOf(instance, id)) * vec3(0.6, 0.48, 0.64));
    }
}
