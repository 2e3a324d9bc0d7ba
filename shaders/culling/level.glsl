// What making any level of the depth pyramid needs. DepthPyramid.java writes this.

layout(push_constant) uniform Level {
    ivec2 sourceSize;
    int sourceStart;
    int start;
} level;

layout(set = 0, binding = 0) buffer Pyramid {
    float pyramid[];
};
