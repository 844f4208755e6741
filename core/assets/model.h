#pragma once

#include "core/assets/mesh.h"
#include "core/base/image.h"
#include "core/base/shared.h"

#include <string>

namespace luxbench {

/// Translucent stands for every blend mode that is neither of the others.
enum class Blend { Opaque, Masked, Translucent };

/// The share of direct light that passes masked surfaces, however many it meets. Their masks are not read.
inline constexpr double maskedTransmission = 0.5;

enum class ColourSource {
    None,     ///< The scene's default albedo applies.
    Graph,    ///< Worked out from the material's nodes.
    Thumbnail ///< A guess, from a texture's or the material's own small picture.
};

// In project files and JSON, in the order of Blend and of ColourSource.
inline constexpr std::array<std::string_view, 3> blendKeys{"opaque", "masked", "translucent"};
inline constexpr std::array<std::string_view, 3> colourSourceKeys{"none", "graph", "thumbnail"};

inline std::string_view keyOf(Blend blend)
{
    return blendKeys.at(static_cast<std::size_t>(blend));
}

inline std::string_view keyOf(ColourSource source)
{
    return colourSourceKeys.at(static_cast<std::size_t>(source));
}

/// What an Unreal material does to light, taken as matte.
struct Material {
    std::string asset; ///< Empty where a slot has none.
    Blend blend = Blend::Opaque;
    bool isTwoSided = false;
    bool isUnlit = false;
    ColourSource colourSource = ColourSource::None;
    LinearPixel baseColour{}; ///< Each from 0 to 1.

    bool operator==(const Material&) const = default;
};

/// The triangles that share a material. The front of a triangle a, b, c lies along (c - a) x (b - a).
struct ModelPart {
    Shared<Mesh> mesh; ///< Empty for the built-in form of a stock mesh.
    Material material;
    bool castsShadow = true;

    bool operator==(const ModelPart&) const = default;
};

/// A mesh of an Unreal project, with the materials that a component gives it.
struct Model {
    std::string asset; ///< Empty for BSP and landscape.
    std::vector<ModelPart> parts;

    bool operator==(const Model&) const = default;
};

} // namespace luxbench
