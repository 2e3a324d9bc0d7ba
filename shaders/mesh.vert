#version 450
// Places one vertex of one part of one instance. Every mesh in every sample goes through here.

#include "view.glsl"
#include "color.glsl"
#include "field.glsl"
#include "part.glsl"
#include "vertex.glsl"

layout(location = 0) in uint id; // from the list that culling made
layout(location = 1) in vec3 meshPosition;
layout(location = 2) in vec3 meshNormal;
layout(location = 3) in vec2 meshUv;
layout(location = 4) in vec4 meshColor;

layout(location = 0) out vec3 position;
layout(location = 1) out vec4 uvs; // the first and the second
layout(location = 2) out vec4 color;
layout(location = 3) out vec4 unlit; // glow and fog, which no light changes; then the strength of highlights
layout(location = 4) out vec3 normal;
layout(location = 5) flat out mat3 normals; // from the mesh to the world, for a normal map

void main() {
    Instance instance = instances[id];
    vec3 ownPosition = meshPosition;
    vec3 ownNormal = meshNormal;
    mat3x4 rows = part.rows;
    mat3 partNormals = part.normals;
    if (ANIMATED) {
        rows = animate(instance, ownPosition, ownNormal);
        partNormals = cofactors(transpose(mat3(rows)));
    }
    position = placeVertex(instance, id, ownPosition, rows);
    gl_Position = view.viewProjection * vec4(position, 1.0);
    uvs = meshUv.xyxy;
    if (SECOND_UVS) {
        uvs.zw = secondUv();
    }

    vec3 baseColor = part.color;
    float specular = part.specular;
    float haze = 0.0; // a scene's floors and walls can be vast, so it is left to the fragment shader there
    if (EXACT) {
        normals = cofactors(transformOf(instance, id, true).axes);
        // Under a stretch, normals of unequal lengths would not blend as those of the stretched mesh do.
        normal = normals * meshNormal;
        normal *= inversesqrt(dot(normal, normal) + 1e-37);
        baseColor = exacts[id].color;
        specular = exacts[id].specular;
    } else {
        vec3 shrink = 1.0 / scaleOf(instance);
        if (NORMAL_MAPPED) {
            mat3 rotation = matrixOf(turnOf(instance, id));
            normals = mat3(rotation[0] * shrink.x, rotation[1] * shrink.y, rotation[2] * shrink.z) * partNormals;
        } else {
            normal = rotate(turnOf(instance, id), partNormals * ownNormal * shrink);
        }
        haze = RICH ? 0.0 : hazeAt(position);
    }

    vec3 tint = unpackUnorm4x8(instance.color).rgb;
    color = vec4(baseColor * toLinear(meshColor.rgb * tint) * (1.0 - haze), meshColor.a);
    unlit = vec4(mix(part.glow, view.fogColor, haze), specular * (1.0 - haze));
}
