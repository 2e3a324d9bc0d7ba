#version 450

layout(set = 1, binding = 0) uniform sampler2D nebula;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

void main() {
    vec3 root = textureLod(nebula, uv, 0.0).rgb;
    pixel = vec4(root * root, 1.0);
}
