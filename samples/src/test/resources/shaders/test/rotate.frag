#version 450
// Turns the colours of what lies 10 units ahead, and blanks all else.
#include "view.glsl"
#include "scene.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    bool ahead = abs(scenePosition(ivec2(gl_FragCoord.xy)).z + 10.0) < 0.01;
    pixel = vec4(ahead ? texture(sceneColor, uv).brg : vec3(0.0), 1.0);
}
