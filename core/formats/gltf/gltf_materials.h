#pragma once

#include "core/base/grouped_notes.h"
#include "core/formats/gltf/gltf_alpha.h"
#include "core/formats/gltf/gltf_primitive.h"
#include "core/scene/shape.h"

#include <optional>
#include <set>

namespace luxbench {

/// Triangles that treat light alike.
struct GltfPiece {
    Shape shape; ///< Without its mesh.
    std::vector<GltfTriangle> triangles;
    bool isUnlit = false;
};

/// Gives triangles their albedo, glow and shadow, from their material and their vertex colours.
class GltfMaterials {
public:
    GltfMaterials(const GltfModel& model, GroupedNotes& notes)
        : model_(model), notes_(notes), textures_(model)
    {
    }

    /// The solid triangles, then the clear ones, then those that are cut away. No piece is empty.
    Result<std::vector<GltfPiece>> piecesOf(const tinygltf::Primitive& primitive,
                                            const GltfGeometry& geometry);

private:
    /// Empty where the texture does not count, or cannot be read.
    std::optional<AlphaTexture> alphaTextureOf(int materialIndex);
    /// Once, however many primitives have the material.
    void note(int materialIndex, const Message& sentence);

    const GltfModel& model_;
    GroupedNotes& notes_;
    AlphaTextures textures_;
    std::set<std::pair<int, std::string>> noted_;
};

} // namespace luxbench
