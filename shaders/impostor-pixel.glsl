// Lights one pixel of an impostor.
#include "view.glsl"
#include "color.glsl"
#include "impostor.glsl"

layout(set = 2, binding = 0) uniform usampler2D atlas;

layout(location = 0) in vec4 place;
layout(location = 1) flat in vec4 color;
layout(location = 2) flat in mat3 lights;

layout(location = 0) out vec4 pixel;

// Vulkan's places for four samples, from the middle of the pixel. With more samples, several share each.
const vec2 SPOTS[4] = {{-0.125, -0.375}, {0.375, -0.125}, {-0.375, 0.125}, {0.125, 0.375}};

// The triangle's tips reach past the picture, where there is nothing.
uint texelAt(vec2 point) {
    vec2 inPicture = clamp(point, -0.999, 0.999);
    uint texel = texelFetch(atlas, ivec2(place.zw + inPicture * (TEXELS / 2.0)), 0).r;
    return inPicture == point ? texel : 0u;
}

void main() {
    uint texel = texelAt(place.xy);
#ifdef MULTISAMPLED
    // A discard takes whole pixels, and would leave the outline jagged.
    mat2 aPixel = mat2(dFdx(place.xy), dFdy(place.xy));
    int covered = 0;
    for (int i = 0; i < 4; i++) {
        uint there = texelAt(place.xy + aPixel * SPOTS[i]);
        covered |= there == 0u ? 0 : 0x11111111 << i;
        texel = texel == 0u ? there : texel;
    }
    gl_SampleMask[0] = covered;
#endif
    if (texel == 0u) {
        discard;
    }
    vec3 albedo = vec3(ivec3(uvec3(texel, texel >> 6, texel >> 12) & 63u)) / 63.0;
    vec2 tilt = vec2(ivec2(uvec2(texel >> 18, texel >> 25) & 127u) - 64) / 63.0;
    vec3 facing = max(lights * vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0))), 0.0);
    vec3 light = view.ambient + mat3(view.key.color, view.fill.color, view.back.color) * facing;
    vec3 lit = mix(toLinear(albedo) * toLinear(color.rgb) * toLinear(light), view.fogColor, color.w);
    pixel = vec4(mix(lit, impostor.oneColor.rgb, impostor.oneColor.w), 1.0);
}
