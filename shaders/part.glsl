// The part of a model that is being drawn. PartBlock.java writes this.

layout(push_constant) uniform Part {
    mat3x4 rows;  // from the mesh to the model: vec4(position, 1) * rows
    mat3 normals; // the same for normals
    vec3 color;
    float cutoff;
    vec3 glow;
    float specular;
} part;

layout(constant_id = 0) const bool TEXTURED = false;
layout(constant_id = 1) const bool NORMAL_MAPPED = false;
layout(constant_id = 2) const bool CUT_OUT = false;
layout(constant_id = 3) const bool GLOSSY = false;
layout(constant_id = 4) const bool SHADOWED = false;
layout(constant_id = 5) const bool EXACT = false;     // the field is a scene's
layout(constant_id = 6) const bool ONE_COLOR = false; // only the part's colour counts, as in the view of levels
layout(constant_id = 7) const bool ADRIFT = false;    // the field wraps or tumbles
