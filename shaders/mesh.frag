#version 450
// Plain materials, which are most of what is drawn. material.frag has the others.

#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"
#include "part.glsl"

layout(set = 2, binding = 0) uniform sampler2D colorMap;
layout(set = 2, binding = 1) uniform sampler2D normalMap;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 uvs;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 unlit;
layout(location = 4) in vec3 normal;
layout(location = 5) flat in mat3 normals;

layout(location = 0) out vec4 pixel;

void main() {
    vec4 albedo = TEXTURED ? color * texture(colorMap, uvs.xy) : color;
    vec3 facing = NORMAL_MAPPED ? normals * (texture(normalMap, uvs.xy).xyz - 0.5) : normal;
    if (CUT_OUT && albedo.a < part.cutoff) {
        discard;
    }
    facing = normalize(gl_FrontFacing ? facing : -facing);

    if (ONE_COLOR) {
        pixel = vec4(part.color * (0.62 + 0.38 * dot(facing, vec3(0.48, 0.8, 0.36))), 1.0);
        return;
    }
    float sunlight = SHADOWED ? sunlightOnMesh(position, facing) : 1.0;
    pixel = vec4(albedo.rgb * diffuseLight(facing, sunlight) + unlit.rgb, 1.0);
    if (GLOSSY) {
        pixel.rgb += unlit.a * specularLight(position, facing, sunlight);
    }
    if (EXACT) {
        pixel.rgb = mix(pixel.rgb, view.fogColor, hazeAt(position));
    }
}
