// From display values to linear light: within a percent of the sRGB curve, and far cheaper than pow.
vec3 toLinear(vec3 display) {
    return display * (display * (display * 0.28 + 0.70) + 0.02);
}
