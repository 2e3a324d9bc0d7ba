#version 450
// Only depth is written. This shader is there to let the sun through the holes of cut-out materials.

#include "part.glsl"

layout(set = 2, binding = 0) uniform sampler2D colorMap;

layout(location = 0) in vec2 uv;
layout(location = 1) in float alpha;

void main() {
    if (CUT_OUT && alpha * texture(colorMap, uv).a < part.cutoff) {
        discard;
    }
}
