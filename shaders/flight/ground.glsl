// The ground's push constants. Ground.java writes them.

layout(push_constant) uniform Ground {
    vec3 eye;     // the camera: its height, and its place within one period of the pattern
    float square; // the side of a square of the checker
    vec3 light;
    float meadow; // the side of a square of the large, faint checker
    vec3 dark;
} ground;
