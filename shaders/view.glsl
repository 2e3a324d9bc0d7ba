// What every pipeline of a pass knows. Positions are relative to the anchor: the point that the frame is culled from,
// which is the camera unless the frustum is frozen. ViewBlock.java writes this.

struct Light {
    vec3 direction; // the way that it travels
    vec3 color;     // in display space
};

layout(set = 0, binding = 0) uniform View {
    mat4 viewProjection;
    mat4 sunViewProjection;
    vec3 eye;
    float focalLength; // the pixels that a unit covers at a distance of one
    vec3 anchor;       // in the world
    float seconds;     // simulated; starts again every hour
    Light key;
    Light fill;
    Light back;
    vec3 ambient;
    float fogStart;
    vec3 fogColor;
    float fogEnd;
    vec2 size;         // in pixels
    float shadowTexel; // the width of a texel of the shadow map, in the world
    vec4 toShadowBall; // from the shadow map's clip space to that of the ball that has shadows: an offset, and a scale
    vec3 zenith;       // of the sky that metal mirrors
    vec3 horizon;
} view;

// The clip position of a direction. Depth is reversed, so 0 is behind everything.
vec4 infinitelyFar(vec3 direction) {
    vec4 clip = view.viewProjection * vec4(direction, 0.0);
    return vec4(clip.xy, 0.0, clip.w);
}

// How much of a surface the fog hides, from 0 to 1.
float hazeAt(vec3 position) {
    return clamp((distance(position, view.eye) - view.fogStart) / (view.fogEnd - view.fogStart), 0.0, 1.0);
}

// The direction from the eye through a point of the picture, which runs from -1 to 1 each way. It is one unit deep.
vec3 rayThrough(vec2 point) {
    mat4 rows = transpose(view.viewProjection);
    vec3 right = rows[0].xyz;
    vec3 down = rows[1].xyz;
    return rows[3].xyz + point.x * right / dot(right, right) + point.y * down / dot(down, down);
}
