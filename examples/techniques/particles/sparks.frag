#version 450
// There is no depth test after the scene. Reading the depth does better: a spark fades as it sinks into a surface.
#include "view.glsl"
#include "scene.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec3 center;
layout(location = 2) flat in vec3 light;

layout(location = 0) out vec4 pixel;

void main() {
    float clearance = distance(scenePosition(ivec2(gl_FragCoord.xy)), view.eye) - distance(center, view.eye);
    float disc = max(1.0 - dot(corner, corner), 0.0);
    pixel = vec4(light * disc * smoothstep(-0.15, 0.1, clearance), 0.0); // alpha 0 adds light
}
