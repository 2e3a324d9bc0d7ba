#version 450
// The materials that mesh.frag is too plain for: metal and roughness, maps beyond a colour, unlit and blended ones.

#include "view.glsl"
#include "color.glsl"
#include "lighting.glsl"
#include "part.glsl"
#include "metal-rough.glsl"

layout(set = 2, binding = 0) uniform sampler2D colorMap;
layout(set = 2, binding = 1) uniform sampler2D normalMap;
layout(set = 2, binding = 2) uniform sampler2D metalRoughMap;
layout(set = 2, binding = 3) uniform sampler2D occlusionMap;
layout(set = 2, binding = 4) uniform sampler2D glowMap;

// MaterialSets.java writes this.
layout(set = 2, binding = 5) uniform Material {
    vec4 onSecondUvs; // 1 or 0 for the maps at bindings 1 to 4
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    float opacity;
    float solidFrom; // the alpha, before the opacity, from which a blended pixel has been drawn as opaque
} material;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 uvs;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 unlit;
layout(location = 4) in vec3 normal;
layout(location = 5) flat in mat3 normals;

layout(location = 0) out vec4 pixel;

vec2 uvOf(int map) {
    return mix(uvs.xy, uvs.zw, material.onSecondUvs[map - 1]);
}

// The tangents are the ways in which u and v grow across this pixel, so a mesh needs none, and they follow a skin.
vec3 bumped(vec3 unit) {
    vec2 uv = uvOf(1);
    mat2 uvAPixel = mat2(dFdx(uv), dFdy(uv));
    vec3 right = dFdx(position);
    vec3 down = dFdy(position);
    float turn = sign(determinant(uvAPixel));
    vec3 alongU = (right * uvAPixel[1].y - down * uvAPixel[0].y) * turn;
    vec3 alongV = (down * uvAPixel[0].x - right * uvAPixel[1].x) * turn;
    alongU -= unit * dot(unit, alongU);
    alongU /= max(max(abs(alongU.x), abs(alongU.y)), max(abs(alongU.z), 1e-30));
    alongU *= inversesqrt(dot(alongU, alongU) + 1e-30);
    // v runs down the picture, and green up.
    vec3 up = cross(unit, alongU);
    up *= dot(up, alongV) > 0.0 ? -1.0 : 1.0;
    vec3 tilt = texture(normalMap, uv).xyz * 2.0 - 1.0;
    return (alongU * tilt.x + up * tilt.y) * material.normalScale + unit * max(tilt.z, 1e-3);
}

void main() {
    vec4 albedo = color;
    if (TEXTURED) {
        albedo *= texture(colorMap, uvs.xy);
    }
    vec3 surface = normal;
    if (NORMAL_MAPPED) {
        surface = normals * (texture(normalMap, uvs.xy).xyz - 0.5);
    }
    surface = unitOrZero(surface);
    vec3 facing = surface;
    if (TANGENT_MAPPED) {
        facing = unitOrZero(bumped(surface));
    }
    float side = gl_FrontFacing ? 1.0 : -1.0;
    surface *= side;
    facing *= side;

    vec2 metalRough = vec2(material.metallic, material.roughness);
    if (METAL_ROUGH_MAPPED) {
        metalRough *= texture(metalRoughMap, uvOf(2)).bg;
    }
    float openness = 1.0;
    if (OCCLUSION_MAPPED) {
        openness = mix(1.0, texture(occlusionMap, uvOf(3)).r, material.occlusionStrength);
    }
    vec3 glow = unlit.rgb;
    if (GLOW_MAPPED) {
        glow *= texture(glowMap, uvOf(4)).rgb;
    }
    // Every map has been read by now. After a discard, the neighbours' derivatives would be undefined.
    if ((CUT_OUT && albedo.a < part.cutoff) || (TRANSLUCENT && albedo.a >= material.solidFrom)) {
        discard;
    }

    vec3 lit = albedo.rgb;
    if (!UNLIT) {
        float sunlight = SHADOWED ? sunlightOnMesh(position, surface) : 1.0;
        if (METAL_ROUGH) {
            lit = metalRoughLight(albedo.rgb, metalRough.x, metalRough.y, openness, position, facing, sunlight);
        } else {
            lit *= diffuseLight(facing, sunlight);
        }
        if (GLOSSY) {
            lit += unlit.a * specularLight(position, facing, sunlight);
        }
        lit += glow;
    }
    pixel = vec4(mix(lit, view.fogColor, hazeAt(position)), 1.0);

    if (TRANSLUCENT) {
        // Layers add their optical depths. Whole steps of 1/4096 add without rounding, and so alike in any order.
        float depth = -log(1.0 - clamp(albedo.a * material.opacity, 0.0, 0.99));
        pixel = round(vec4(clamp(pixel.rgb, 0.0, 4.0), 1.0) * depth * 4096.0) / 4096.0;
    }
}
