// A field of instances. FieldBlock.java and Instances.java write these.

// It is no uniform block, because Mesa 22's software driver would then compile the anchor into the culling shaders, afresh
// for every place of the camera.
layout(set = 1, binding = 0) readonly buffer Field {
    vec3 anchor;  // in the field's own coordinates
    float period; // 0 when the field does not wrap
    float inversePeriod;
    float fadeStart;
    float fadeEnd;
    uint tumbleTicks; // 0 when it does not tumble
    bool exact;       // whether each instance has an Exact
} field;

struct Instance {
    vec3 position;
    uint color;          // RGB, 8 bits each; above them, 255 less the phase in a clip
    uvec2 rotation;      // a quaternion, 16 bits a component
    uint scaleXY;        // half floats
    uint scaleZAndModel; // a half float below, the model's index above
};

layout(set = 1, binding = 1) readonly buffer Instances {
    Instance instances[];
};

// An object of a scene. SceneField.java writes this. Its Instance then only bounds it: the position is its sphere's
// centre, the first word of the rotation is that sphere's radius, and the scale chooses its level of detail.
struct Exact {
    mat3x4 rows; // from the model to the field: vec4(position, 1) * rows
    vec3 color;
    float specular;
};

layout(set = 1, binding = 2) readonly buffer Exacts {
    Exact exacts[];
};

// The twin of Tumble.java. The angle is an integer that wraps once a turn, so time never wears it down.
vec4 tumble(uint id) {
    uint bits = (id + 1u) * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA77u;
    bits ^= bits >> 13;
    vec3 axis = normalize(vec3(uvec3(bits, bits >> 6, bits >> 12) & 63u) - 31.5);
    float halfAngle = float(int(field.tumbleTicks * (3000u + (bits >> 18)))) * (3.14159265 / 4294967296.0);
    return vec4(axis * sin(halfAngle), cos(halfAngle));
}

// The rotation that an instance was placed with. Rounding has left it not quite of unit length.
vec4 placedRotationOf(Instance instance) {
    return vec4(unpackSnorm2x16(instance.rotation.x), unpackSnorm2x16(instance.rotation.y));
}

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec4 rotationOf(Instance instance, uint id) {
    vec4 q = placedRotationOf(instance);
    vec4 t = tumble(id);
    return normalize(vec4(t.w * q.xyz + q.w * t.xyz + cross(t.xyz, q.xyz), t.w * q.w - dot(t.xyz, q.xyz)));
}

mat3 matrixOf(vec4 q) {
    vec3 v = q.xyz;
    return mat3(2.0 * q.w * q.w - 1.0) + outerProduct(2.0 * v, v)
         + 2.0 * q.w * mat3(0.0, v.z, -v.y, -v.z, 0.0, v.x, v.y, -v.x, 0.0);
}

uint modelOf(Instance instance) {
    return instance.scaleZAndModel >> 16;
}

vec3 scaleOf(Instance instance) {
    return vec3(unpackHalf2x16(instance.scaleXY), unpackHalf2x16(instance.scaleZAndModel & 0xFFFFu).x);
}

// From the anchor to the instance's nearest image. `precise` keeps the steps those of CpuListBuilder.java.
vec3 offsetOf(Instance instance) {
    precise vec3 offset = instance.position - field.anchor;
    offset -= roundEven(offset * field.inversePeriod) * field.period;
    return offset;
}

// 1 nearby, and 0 from where the wrap could show.
float fadeAt(vec3 offset) {
    return 1.0 - smoothstep(field.fadeStart, field.fadeEnd, length(offset));
}

// From an instance's model to the frame, which is relative to the anchor.
struct Transform {
    mat3 axes;
    vec3 origin;
};

Transform transformOf(Instance instance, uint id, bool exact) {
    if (exact) {
        mat4x3 columns = transpose(exacts[id].rows);
        return Transform(mat3(columns), columns[3] - field.anchor);
    }
    vec3 offset = offsetOf(instance);
    vec3 scale = scaleOf(instance) * fadeAt(offset);
    mat3 rotation = matrixOf(rotationOf(instance, id));
    return Transform(mat3(rotation[0] * scale.x, rotation[1] * scale.y, rotation[2] * scale.z), offset);
}
