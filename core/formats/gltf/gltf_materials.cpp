#include "core/formats/gltf/gltf_materials.h"

#include "core/base/maths.h"
#include "core/formats/gltf/gltf_axes.h"
#include "core/formats/gltf/gltf_extensions.h"
#include "core/photometry/colour.h"

#include <algorithm>

namespace luxbench {
namespace {

enum class Opacity { Solid, Clear, CutAway };

/// One attribute of a primitive's vertices; empty if they lack it.
struct VertexValues {
    std::vector<double> numbers;
    std::size_t width = 0;

    /// At the point of the triangle with these shares of its corners.
    [[nodiscard]] double at(const GltfTriangle& triangle, const Vec3& shares, std::size_t component) const
    {
        const auto of = [&](std::size_t corner) { return numbers[triangle.at(corner) * width + component]; };
        return shares.x() * of(0) + shares.y() * of(1) + shares.z() * of(2);
    }
};

Result<VertexValues> vertexValuesOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                                    const std::string& name, std::size_t vertexCount)
{
    const auto found = primitive.attributes.find(name);
    if (found == primitive.attributes.end()) {
        return VertexValues();
    }
    const auto accessor = gltfItem(model.accessors, found->second, "accessors");
    const bool hasAlpha = accessor && (*accessor)->type == TINYGLTF_TYPE_VEC4;
    const std::size_t width = name != "COLOR_0" ? 2 : hasAlpha ? 4 : 3;
    Result<std::vector<double>> numbers = gltfNumbers(model, found->second, width);
    if (!numbers) {
        return failure(numbers);
    }
    if (numbers->size() < vertexCount * width) {
        return failure(translatable("core", "accessors[%1] has the wrong type or count").arg(found->second));
    }
    return VertexValues{std::move(*numbers), width};
}

Rgb colourOfFactor(const std::vector<double>& factor)
{
    return factor.size() < 3 ? Rgb::Zero().eval() : Rgb(factor.data()).max(0.0).min(1.0).eval();
}

double materialFactor(const tinygltf::Material& material, const char* extension, const char* member,
                      double otherwise)
{
    return std::max(gltfNumber(gltfExtensionValue(material.extensions, extension, {member}), otherwise), 0.0);
}

/// All that colours one primitive.
struct Paint {
    const tinygltf::Material& material;
    std::optional<AlphaTexture> texture;
    VertexValues colours;
    VertexValues uvs;

    [[nodiscard]] bool variesInAlpha() const
    {
        return material.alphaMode != "OPAQUE" && (texture || colours.width == 4);
    }

    /// The share of the light that this point stops.
    [[nodiscard]] double coverAt(const GltfTriangle& triangle, const Vec3& shares) const
    {
        const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
        double alpha = factor.size() == 4 ? factor[3] : 1.0;
        alpha *= colours.width == 4 ? colours.at(triangle, shares, 3) : 1.0;
        if (texture) {
            alpha *= texture->alphaAt(uvs.width == 0
                                          ? Vec2(0.0, 0.0)
                                          : Vec2(uvs.at(triangle, shares, 0), uvs.at(triangle, shares, 1)));
        }
        if (material.alphaMode == "MASK") {
            return alpha >= material.alphaCutoff ? 1.0 : 0.0;
        }
        return material.alphaMode == "BLEND" ? alpha : 1.0;
    }

    [[nodiscard]] Opacity opacityOf(const GltfTriangle& triangle) const
    {
        // The middles of the upright triangles when each side is cut in five.
        constexpr int cuts = 5;
        constexpr int sampleCount = cuts * (cuts + 1) / 2;
        double cover = 0.0;
        for (int first = 0; first < cuts; ++first) {
            for (int second = 0; first + second < cuts; ++second) {
                const double a = (first + 1.0 / 3.0) / cuts;
                const double b = (second + 1.0 / 3.0) / cuts;
                cover += coverAt(triangle, {a, b, 1.0 - a - b}) / sampleCount;
            }
        }
        if (cover <= 0.0) {
            return Opacity::CutAway;
        }
        const bool transmits =
            materialFactor(material, gltfTransmissionExtension, "transmissionFactor", 0.0) > 0.5;
        return cover < 0.499 || transmits ? Opacity::Clear : Opacity::Solid;
    }

    /// Of the vertex colours, by area.
    [[nodiscard]] Rgb meanTint(const GltfGeometry& geometry, std::span<const GltfTriangle> triangles) const
    {
        Rgb sum = Rgb::Zero();
        double total = 0.0;
        const Vec3 middle = Vec3::Constant(1.0 / 3.0);
        for (const GltfTriangle& triangle : colours.width == 0 ? triangles.first(0) : triangles) {
            const Vec3 corner = geometry.position(triangle[0]);
            const double area = (geometry.position(triangle[1]) - corner)
                                    .cross(geometry.position(triangle[2]) - corner)
                                    .norm();
            sum += area * Rgb(colours.at(triangle, middle, 0), colours.at(triangle, middle, 1),
                              colours.at(triangle, middle, 2));
            total += area;
        }
        return total > 0.0 ? (sum / total).max(0.0).min(1.0).eval() : Rgb::Ones().eval();
    }
};

/// `tint` is that of the vertex colours.
Shape shapeOfMaterial(const tinygltf::Material& material, const Rgb& tint)
{
    const tinygltf::PbrMetallicRoughness& base = material.pbrMetallicRoughness;
    Shape shape;
    shape.staticMesh.clear();
    // White is only what glTF assumes, and what tools fill vertex colours with. No real room is that bright.
    const bool statesColour = material.values.contains("baseColorFactor") || tint.minCoeff() < 0.99;
    shape.hasAlbedo = statesColour && base.baseColorTexture.index < 0;
    if (shape.hasAlbedo) {
        shape.albedo = Fraction(saturate(luminanceOf(colourOfFactor(base.baseColorFactor) * tint)));
    }
    if (material.emissiveTexture.index < 0) {
        shape.emission = Nits(luminanceOf(colourOfFactor(material.emissiveFactor)) *
                              materialFactor(material, gltfEmissionExtension, "emissiveStrength", 1.0));
    }
    return shape;
}

Messages notesOnPiece(const tinygltf::Material& material, const Shape& shape, bool isWhole)
{
    Messages notes;
    if (material.pbrMetallicRoughness.baseColorTexture.index >= 0) {
        notes.push_back(translatable(
            "core", "Its colour is in a texture, which is not read. The default albedo applies."));
    } else if (!shape.hasAlbedo) {
        notes.push_back(translatable("core", "It gives no colour. The default albedo applies."));
    }
    if (material.emissiveTexture.index >= 0 && colourOfFactor(material.emissiveFactor).maxCoeff() > 0.0) {
        notes.push_back(
            translatable("core", "Its emission is in a texture, which is not read. It gives no light."));
    }
    if (!shape.castsShadow) {
        notes.push_back(isWhole
                            ? translatable("core", "It is mostly clear, so it casts no shadow.")
                            : translatable("core", "Its triangles that are mostly clear cast no shadow."));
    }
    return notes;
}

} // namespace

void GltfMaterials::note(int materialIndex, const Message& sentence)
{
    if (materialIndex >= 0 && noted_.emplace(materialIndex, sentence.english()).second) {
        const std::string& name = model_.materials[static_cast<std::size_t>(materialIndex)].name;
        notes_.add(name.empty() ? "Material " + std::to_string(materialIndex) : name, sentence);
    }
}

std::optional<AlphaTexture> GltfMaterials::alphaTextureOf(int materialIndex)
{
    const auto material = gltfItem(model_.materials, materialIndex, "materials");
    if (!material || (*material)->alphaMode == "OPAQUE" ||
        (*material)->pbrMetallicRoughness.baseColorTexture.index < 0) {
        return std::nullopt;
    }
    Result<AlphaTexture> texture = textures_.textureFor((*material)->pbrMetallicRoughness.baseColorTexture);
    if (!texture) {
        note(materialIndex,
             translatable("core", "Its texture may be clear in places, but counts as solid: %1.")
                 .arg(texture.error().cause));
        return std::nullopt;
    }
    return std::move(*texture);
}

Result<std::vector<GltfPiece>> GltfMaterials::piecesOf(const tinygltf::Primitive& primitive,
                                                       const GltfGeometry& geometry)
{
    static const tinygltf::Material plain;
    const Result<const tinygltf::Material*> material =
        primitive.material < 0 ? &plain : gltfItem(model_.materials, primitive.material, "materials");
    if (!material) {
        return failure(material);
    }
    std::optional<AlphaTexture> texture = alphaTextureOf(primitive.material);
    auto colours = vertexValuesOf(model_, primitive, "COLOR_0", geometry.vertexCount());
    auto uvs = texture ? vertexValuesOf(model_, primitive, "TEXCOORD_" + std::to_string(texture->uvSet),
                                        geometry.vertexCount())
                       : VertexValues();
    if (!colours || !uvs) {
        return failure(colours ? uvs : colours);
    }
    const Paint paint{**material, std::move(texture), std::move(*colours), std::move(*uvs)};

    std::map<Opacity, std::vector<GltfTriangle>> groups;
    if (paint.variesInAlpha()) {
        for (const GltfTriangle& triangle : geometry.triangles) {
            groups[paint.opacityOf(triangle)].push_back(triangle);
        }
    } else {
        groups[paint.opacityOf(geometry.triangles.front())] = geometry.triangles;
    }
    std::vector<GltfPiece> pieces;
    for (auto& [opacity, triangles] : groups) {
        Shape shape = shapeOfMaterial(paint.material, paint.meanTint(geometry, triangles));
        shape.castsShadow = opacity == Opacity::Solid;
        shape.isVisible = opacity != Opacity::CutAway;
        for (const Message& sentence :
             notesOnPiece(paint.material, shape, !groups.contains(Opacity::Solid))) {
            note(primitive.material, sentence);
        }
        pieces.push_back(
            {std::move(shape), std::move(triangles), paint.material.extensions.contains(gltfUnlitExtension)});
    }
    return pieces;
}

} // namespace luxbench
