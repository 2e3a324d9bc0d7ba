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
layout(constant_id = 8) const bool ANIMATED = false;  // its matrices come from the field's palettes
layout(constant_id = 9) const bool SKINNED = false;
layout(constant_id = 10) const bool MORPHED = false;

// The rest are for material.frag.
layout(constant_id = 11) const bool RICH = false; // that shader is in use
layout(constant_id = 12) const bool SECOND_UVS = false;
layout(constant_id = 13) const bool METAL_ROUGH = false;
layout(constant_id = 14) const bool METAL_ROUGH_MAPPED = false;
layout(constant_id = 15) const bool TANGENT_MAPPED = false;
layout(constant_id = 16) const bool OCCLUSION_MAPPED = false;
layout(constant_id = 17) const bool GLOW_MAPPED = false;
layout(constant_id = 18) const bool UNLIT = false;
layout(constant_id = 19) const bool TRANSLUCENT = false; // it is summed by BlendPass.java
