#include "core/formats/gltf/gltf_shapes.h"

#include "core/assets/mesh_store.h"
#include "core/formats/gltf/gltf_axes.h"

#include <algorithm>

namespace luxbench {
namespace {

/// No room is both unlit and this large in every direction.
constexpr double minSkyDomeCentimetres = 2000.0;

/// Empty where the matrix shears or flattens, which a rotation and a scale cannot do.
std::optional<Transform> withoutShear(const Matrix3& linear, const Vec3& location)
{
    Vec3 scale = linear.colwise().norm();
    if (scale.minCoeff() <= 0.0) {
        return std::nullopt;
    }
    scale.x() *= linear.determinant() < 0.0 ? -1.0 : 1.0;
    const Matrix3 axes = linear * scale.cwiseInverse().asDiagonal();
    return axes.isUnitary(1e-5) ? std::optional(Transform{location, rotatorOf(axes), scale}) : std::nullopt;
}

/// The size of a mesh with nothing in the middle third of its bounds; else zero.
Vec3 sizeIfHollow(const Mesh& mesh)
{
    const auto pointOf = [](const std::array<float, 3>& vertex) {
        return Vec3(vertex[0], vertex[1], vertex[2]);
    };
    Eigen::AlignedBox3d bounds;
    for (const std::array<float, 3>& vertex : mesh.vertices) {
        bounds.extend(pointOf(vertex));
    }
    const Eigen::AlignedBox3d middle(bounds.center() - bounds.sizes() / 6.0,
                                     bounds.center() + bounds.sizes() / 6.0);
    const bool isHollow = std::ranges::none_of(
        mesh.vertices, [&](const std::array<float, 3>& vertex) { return middle.contains(pointOf(vertex)); });
    return isHollow ? Vec3(bounds.sizes()) : Vec3(0.0, 0.0, 0.0);
}

/// A picture of the sky neither blocks nor reflects light, though it may glow.
void makeSkyDome(Shape& shape)
{
    shape.castsShadow = false;
    shape.hasAlbedo = true;
    shape.albedo = Fraction(0.0);
    shape.isVisible = shape.isVisible && shape.emission > Nits();
}

} // namespace

Result<Shared<Mesh>> GltfShapes::kept(Mesh mesh)
{
    constexpr std::size_t mostElements = 60'000'000;
    elementCount_ += mesh.triangles.size() + mesh.vertices.size();
    if (elementCount_ > mostElements) {
        return failure(translatable("core", "it has more than %1 million vertices and triangles")
                           .arg(mostElements / 1'000'000));
    }
    return storedMesh(std::move(mesh));
}

Result<GltfShapes::Decoded> GltfShapes::decode(const tinygltf::Mesh& mesh, const std::string& label)
{
    Decoded decoded{.parts = {}, .isWhole = !mesh.primitives.empty()};
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        const Result<GltfGeometry> geometry = gltfGeometryOf(model_, primitive);
        if (!geometry) {
            return failure(geometry);
        }
        if (geometry->triangles.empty()) {
            decoded.isWhole = false;
            continue;
        }
        if (!primitive.targets.empty()) {
            notes_.add(label, translatable("core", "Its morph targets are not applied."));
        }
        Result<std::vector<GltfPiece>> pieces = materials_.piecesOf(primitive, *geometry);
        if (!pieces) {
            return failure(pieces);
        }
        for (GltfPiece& piece : *pieces) {
            const auto stored = meshOfTriangles(*geometry, piece.triangles).and_then([this](Mesh read) {
                return kept(std::move(read));
            });
            if (!stored) {
                return failure(stored);
            }
            piece.shape.mesh = *stored;
            decoded.parts.push_back(
                {std::move(piece.shape), piece.isUnlit ? sizeIfHollow(**stored) : Vec3(0.0, 0.0, 0.0)});
        }
    }
    return decoded;
}

Result<std::vector<Actor>> GltfShapes::actorsFor(int meshIndex, const std::string& label,
                                                 const Eigen::Affine3d& world)
{
    if (!meshes_.contains(meshIndex)) {
        auto decoded = gltfItem(model_.meshes, meshIndex, "meshes").and_then([&](const tinygltf::Mesh* mesh) {
            return decode(*mesh, label);
        });
        if (!decoded) {
            return failure(decoded);
        }
        meshes_[meshIndex] = std::move(*decoded);
    }
    if (!meshes_[meshIndex].isWhole && label != lastUnusable_) {
        lastUnusable_ = label;
        notes_.add(
            label,
            translatable(
                "core",
                "Some or all of its mesh is left out: points, lines, and meshes compressed by Draco or meshopt cannot be used."));
    }
    const Matrix3 linear = gltfAxisSwap() * world.linear() * gltfAxisSwap();
    const Vec3 location = gltfAxisSwap() * world.translation() * centimetresPerMetre;
    const std::optional<Transform> transform = withoutShear(linear, location);
    std::vector<Actor> actors;
    for (const Part& part : meshes_[meshIndex].parts) {
        Shape shape = part.shape;
        if (part.unlitShellSize.cwiseProduct(linear.colwise().norm().transpose()).minCoeff() >=
            minSkyDomeCentimetres) {
            makeSkyDome(shape);
            notes_.add(label,
                       translatable("core", "It is large, hollow and unlit, so it is taken for a sky dome "
                                            "and casts no shadow."));
        }
        if (!transform) {
            const auto own = transformedMesh(*shape.mesh, linear).and_then([this](Mesh mesh) {
                return kept(std::move(mesh));
            });
            if (!own) {
                return failure(own);
            }
            shape.mesh = *own;
        }
        Actor& actor = actors.emplace_back();
        actor.label = actors.size() == 1 ? label : label + " " + std::to_string(actors.size());
        actor.transform = transform.value_or(Transform{.location = location, .rotation = {}});
        actor.body = std::move(shape);
    }
    return actors;
}

} // namespace luxbench
