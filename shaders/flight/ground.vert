#version 450
// An endless plane from one triangle, which covers the viewport and is tilted in depth to lie on the ground.

#include "view.glsl"
#include "flight/ground.glsl"

layout(location = 0) out vec3 ray;

void main() {
    // (-1, -1), (3, -1) and (-1, 3): the viewport, from -1 to 1, fits inside.
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    ray = rayThrough(corner);

    // The ray meets the ground at eye + ray / nearness. As a homogeneous point that needs no division, so it exists
    // even for a corner on or above the horizon.
    float nearness = -ray.y / ground.eye.y;
    vec4 point = vec4(view.eye * nearness + ray, nearness);

    // A plane's depth is linear across the picture, so three corners give every pixel's. It is negative beyond the far
    // plane and in the sky, which the clipper cuts away.
    gl_Position = vec4(corner, (view.viewProjection * point).z, 1.0);
}
