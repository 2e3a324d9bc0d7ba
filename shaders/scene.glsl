// What a pass after the scene reads. Both have the picture's size, and one sample a pixel. Include view.glsl first.

layout(set = 1, binding = 0) uniform sampler2D sceneColor; // linear light
layout(set = 1, binding = 1) uniform sampler2D sceneDepth; // 1 is near, and 0 is the far plane or the sky

// The point of the scene at a pixel, relative to the anchor. The sky is at the far plane, or very far away.
vec3 scenePosition(ivec2 pixel) {
    vec3 ray = rayThrough((vec2(pixel) + 0.5) / view.size * 2.0 - 1.0);
    // Along that ray w is the distance ahead, and z is linear in it.
    float atEye = (view.viewProjection * vec4(view.eye, 1.0)).z;
    float slope = (view.viewProjection * vec4(ray, 0.0)).z;
    return view.eye + ray * atEye / max(texelFetch(sceneDepth, pixel, 0).r - slope, atEye * 1e-12);
}
