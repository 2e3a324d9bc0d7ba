#version 450
// Gives a pass after the scene the picture to draw over.
#include "view.glsl"
#include "scene.glsl"

layout(location = 0) out vec4 pixel;

void main() {
    pixel = texelFetch(sceneColor, ivec2(gl_FragCoord.xy), 0);
}
