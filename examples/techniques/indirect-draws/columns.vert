#version 450
#include "view.glsl"
#include "color.glsl"
#include "columns.glsl"

layout(set = 1, binding = 1) readonly buffer Ids {
    uint ids[];
};

layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 color;

const vec3 COLORS[3] = {{0.93, 0.45, 0.32}, {0.96, 0.88, 0.72}, {0.20, 0.62, 0.66}};

void main() {
    // gl_InstanceIndex starts at the draw's firstInstance, which is where its shape's list starts.
    uint id = ids[gl_InstanceIndex];
    position = topOf(id) + meshPosition;
    normal = meshNormal;
    color = toLinear(COLORS[shapeOf(id)]) * (1.0 + 0.24 * meshPosition.y);
    gl_Position = view.viewProjection * vec4(position, 1.0);
}
