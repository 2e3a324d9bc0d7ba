// What the two stages of an impostor share. ImpostorPainter.java writes the block, and ImpostorAtlas.java has the sizes.

layout(push_constant) uniform Impostor {
    vec3 center; // of the sphere that the pictures show, in the model's space
    float radius;
    vec4 oneColor; // replaces all other colours if w is 1, as in the view of levels
} impostor;

const float VIEWS = 24.0;
const float TEXELS = 24.0;
