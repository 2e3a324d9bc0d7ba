#version 450
// Places one end of one line of an instance's bounding sphere or box.

#include "view.glsl"
#include "field.glsl"

// In the model's space. A sphere has no half size, and a box no radius.
layout(push_constant) uniform Outline {
    vec3 center;
    float radius;
    vec3 halfSize;
    float reach; // from the anchor, in the world: where the lines have faded out
    vec3 color;
} outline;

layout(location = 0) in uint id;
layout(location = 1) in vec3 unitPoint;

layout(location = 0) out vec4 color;

void main() {
    Instance instance = instances[id];
    vec3 offset = offsetOf(instance);
    Transform transform = transformOf(instance, id, field.exact);
    vec3 point = transform.origin + transform.axes * (outline.center + unitPoint * outline.halfSize);
    // A box is stretched with its instance, but a sphere stays round.
    if (field.exact) {
        point += unitPoint * (outline.radius > 0.0 ? uintBitsToFloat(instance.rotation.x) : 0.0);
    } else {
        vec3 scale = scaleOf(instance) * fadeAt(offset);
        point += matrixOf(rotationOf(instance, id)) * unitPoint * outline.radius * max(scale.x, max(scale.y, scale.z));
    }
    gl_Position = view.viewProjection * vec4(point, 1.0);
    gl_Position.z *= 1.002; // a little nearer, so that a line on a surface shows
    color = vec4(outline.color, 1.0) * (1.0 - smoothstep(0.6, 1.0, length(offset) / outline.reach));
    if (color.a == 0.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0); // off the screen, so that it is never rasterized
    }
}
