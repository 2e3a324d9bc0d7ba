#version 450
// Places one vertex of one part of one instance. Every mesh in every sample goes through here.

#include "view.glsl"
#include "color.glsl"
#include "field.glsl"
#include "part.glsl"

layout(location = 0) in uint id; // from the list that culling made
layout(location = 1) in vec3 meshPosition;
layout(location = 2) in vec3 meshNormal;
layout(location = 3) in vec2 meshUv;
layout(location = 4) in vec4 meshColor;

layout(location = 0) out vec3 position;
layout(location = 1) out vec2 uv;
layout(location = 2) out vec4 color;
layout(location = 3) out vec3 normal; // with a normal map: the reciprocal of the instance's scale
layout(location = 4) flat out vec4 rotation;

void main() {
    Instance instance = instances[id];
    vec3 offset = offsetOf(instance);
    vec3 scale = scaleOf(instance);
    rotation = rotationOf(instance, id);

    vec3 inModel = vec4(meshPosition, 1.0) * part.rows;
    position = offset + rotate(rotation, inModel * scale * fadeAt(offset));
    gl_Position = view.viewProjection * vec4(position, 1.0);

    normal = NORMAL_MAPPED ? 1.0 / scale : rotate(rotation, part.normals * meshNormal / scale);
    uv = meshUv;
    vec3 tint = unpackUnorm4x8(instance.color).rgb;
    color = vec4(part.color * toLinear(meshColor.rgb * tint), meshColor.a);
}
