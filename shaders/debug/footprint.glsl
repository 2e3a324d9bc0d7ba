// One corner of an instance's bounding box, as it is seen from above. CullingMap.java draws these.
#include "color.glsl"
#include "field.glsl"
#define BOUNDS_BINDING 0
#include "culling/bounds.glsl"

layout(push_constant) uniform Map {
    vec2 middle; // relative to the anchor
    vec2 size;   // in pixels
    float pixelsAUnit;
} map;

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec2 halfPixels;
layout(location = 2) flat out vec4 color; // w is 1 for one so large that only its edge is drawn

const vec3 DRAWN = vec3(0x5B, 0xD9, 0x8B) / 255.0;
const vec3 HIDDEN = vec3(0xF0, 0x65, 0x4F) / 255.0;
const vec3 OUTSIDE = vec3(0x4A, 0x54, 0x68) / 255.0;
const vec2 CORNERS[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

float area(vec2 a, vec2 b) {
    return abs(a.x * b.y - a.y * b.x);
}

void footprint(uint id, vec3 displayColor) {
    // Of the box's faces, the one that shows most from above.
    Transform box = boxOf(id);
    vec2 a = box.axes[0].xz * map.pixelsAUnit;
    vec2 b = box.axes[1].xz * map.pixelsAUnit;
    vec2 c = box.axes[2].xz * map.pixelsAUnit;
    if (area(a, c) > max(area(a, b), area(b, c))) {
        b = c;
    } else if (area(b, c) > area(a, b)) {
        a = c;
    }
    // However thin or small it is, it covers a pixel.
    if (area(a, b) < 0.7 * max(length(a), length(b)) + 0.5) {
        vec2 longest = length(a) > length(b) ? a : b;
        longest = length(c) > length(longest) ? c : longest;
        a = length(longest) > 0.7 ? longest : vec2(0.7, 0.0);
        b = 0.7 * normalize(vec2(-a.y, a.x));
    }
    corner = CORNERS[gl_VertexIndex];
    halfPixels = vec2(length(a), length(b));
    color = vec4(toLinear(displayColor), float(area(a, b) > map.size.y * map.size.y / 400.0));
    vec2 pixels = (box.origin.xz - map.middle) * map.pixelsAUnit + corner.x * a + corner.y * b;
    gl_Position = vec4(2.0 * pixels / map.size, 0.0, 1.0);
}
