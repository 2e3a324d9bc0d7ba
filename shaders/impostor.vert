#version 450
// One corner of the triangle that stands for a far instance. It shows the picture that was taken from nearest to the eye.
#include "view.glsl"
#include "color.glsl"
#include "field.glsl"
#include "impostor.glsl"

layout(location = 0) in uint id;
layout(location = 1) in vec3 corner; // around the unit circle

layout(location = 0) out vec4 place; // in the picture, from -1 to 1; then that picture's middle in the atlas, in texels
layout(location = 1) flat out vec4 color; // the tint; then the haze
layout(location = 2) flat out mat3 lights; // from a normal in the picture to how much it faces each of the three lights

void main() {
    Instance instance = instances[id];
    vec3 offset = offsetOf(instance);
    vec3 scale = scaleOf(instance);
    mat3 rotation = matrixOf(rotationOf(instance, id));

    // The directions are those of an octahedron, whose lower half is folded out to fill a square.
    vec3 toEye = (view.eye - offset) * rotation / scale - impostor.center;
    toEye /= abs(toEye.x) + abs(toEye.y) + abs(toEye.z);
    vec2 unfolded = toEye.xy - mix(vec2(-1.0), vec2(1.0), greaterThanEqual(toEye.xy, vec2(0.0))) * min(toEye.z, 0.0);
    vec2 cell = min(floor((unfolded * 0.5 + 0.5) * VIEWS), VIEWS - 1.0) + 0.5;

    // The frame of that picture, as ImpostorAtlas.java has it.
    vec2 middle = cell / VIEWS * 2.0 - 1.0;
    float z = 1.0 - abs(middle.x) - abs(middle.y);
    vec3 back = normalize(vec3(middle + sign(middle) * min(z, 0.0), z));
    vec3 right = normalize(vec3(-back.y, back.x, 0.0));
    mat3 picture = mat3(right, cross(back, right), back);

    vec3 inModel = impostor.center + picture * corner * impostor.radius;
    gl_Position = view.viewProjection * vec4(offset + rotation * (inModel * scale * fadeAt(offset)), 1.0);

    place = vec4(corner.xy, cell * TEXELS);
    color = vec4(unpackUnorm4x8(instance.color).rgb, hazeAt(offset));
    lights = transpose(-mat3(view.key.direction, view.fill.direction, view.back.direction)) * rotation * picture;
}
