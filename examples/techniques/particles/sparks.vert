#version 450
// One triangle a spark, facing the camera. There is no vertex buffer: the index says which corner of which spark.
#include "view.glsl"
#include "sparks.glsl"

layout(set = 2, binding = 0) readonly buffer Buffer {
    Spark sparks[];
};

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec3 center;
layout(location = 2) flat out vec3 light;

const vec2 CORNERS[3] = {{0.0, -2.0}, {1.732, 1.0}, {-1.732, 1.0}};

void main() {
    Spark spark = sparks[gl_VertexIndex / 3];
    float heat = max(spark.life / LIFETIME, 0.0);
    // More sparks are smaller, so that the fountain is as bright with any number.
    float radius = heat > 0.0 ? 0.6 * pow(float(count), -0.28) : 0.0;
    corner = CORNERS[gl_VertexIndex % 3];
    center = spark.position - view.anchor;
    light = mix(vec3(0.9, 0.06, 0.01), vec3(1.0, 0.55, 0.16), heat * heat) * sqrt(heat);
    gl_Position = view.viewProjection * vec4(center, 1.0);
    gl_Position.xy += corner * radius * 2.0 * view.focalLength / view.size;
}
