#version 450
// The first phase of occlusion culling: what is in the frustum and was visible in the last frame.
#include "culling/keep.glsl"

layout(set = 2, binding = 0) readonly buffer Visibility {
    uint wasVisible[];
};

void main() {
    uint id;
    if (nextInstance(id) && wasVisible[id] != 0u && inView(id)) {
        keep(id);
    }
}
