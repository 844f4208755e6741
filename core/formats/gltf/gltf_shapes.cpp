#include "core/formats/gltf/gltf_shapes.h"

#include "core/assets/mesh_store.h"
#include "core/base/maths.h"
#include "core/formats/gltf/gltf_axes.h"

#include <numeric>

namespace luxbench {
namespace {

constexpr double farthestCentimetres = 1e12;

Result<std::array<float, 3>> vertexAt(const Vec3& point)
{
    if (!point.allFinite() || point.norm() > farthestCentimetres) {
        return failure(translatable("core", "a vertex is too far away to be real"));
    }
    return std::array{static_cast<float>(point.x()), static_cast<float>(point.y()),
                      static_cast<float>(point.z())};
}

/// With no triangles for points, lines and compressed primitives.
Result<Mesh> meshOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive)
{
    const auto position = primitive.attributes.find("POSITION");
    const int mode = primitive.mode;
    if (position == primitive.attributes.end() || mode < TINYGLTF_MODE_TRIANGLES ||
        mode > TINYGLTF_MODE_TRIANGLE_FAN) {
        return Mesh();
    }
    const auto positions = gltfNumbers(model, position->second, 3);
    if (!positions) {
        return failure(positions);
    }
    Result<std::vector<double>> indices = std::vector<double>(positions->size() / 3);
    std::iota(indices->begin(), indices->end(), 0.0);
    if (primitive.indices >= 0) {
        indices = gltfNumbers(model, primitive.indices, 1);
    }
    if (!indices) {
        return failure(indices);
    }
    // Primitives often share one list of positions, so only those in use are taken.
    constexpr auto unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> places(positions->size() / 3, unused);
    std::vector<std::uint32_t> corners;
    Mesh mesh;
    for (const double index : *indices) {
        if (index < 0.0 || index >= static_cast<double>(places.size())) {
            return failure(
                translatable("core", "a triangle uses vertex %1 of %2").arg(index).arg(places.size()));
        }
        const auto at = static_cast<std::size_t>(index);
        if (places[at] == unused) {
            const double* const xyz = &(*positions)[3 * at];
            const auto vertex = vertexAt(Vec3(xyz[0], xyz[2], xyz[1]) * centimetresPerMetre);
            if (!vertex) {
                return failure(vertex);
            }
            places[at] = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(*vertex);
        }
        corners.push_back(places[at]);
    }
    for (std::size_t at = 2; at < corners.size(); at += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        mesh.triangles.push_back(
            {corners[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : at - 2], corners[at - 1], corners[at]});
    }
    return mesh;
}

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

Result<Mesh> transformed(Mesh mesh, const Matrix3& linear)
{
    for (std::array<float, 3>& vertex : mesh.vertices) {
        const auto moved = vertexAt(linear * Eigen::Vector3f(vertex.data()).cast<double>());
        if (!moved) {
            return failure(moved);
        }
        vertex = *moved;
    }
    return mesh;
}

double luminanceOfFactor(const std::vector<double>& factor)
{
    return factor.size() < 3 ? 0.0 : luminanceOf(Rgb(factor[0], factor[1], factor[2]).max(0.0).min(1.0));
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

Result<void> GltfShapes::applyMaterial(Shape& shape, int materialIndex)
{
    const auto found = gltfItem(model_.materials, materialIndex, "materials");
    if (!found) {
        return failure(found);
    }
    const tinygltf::Material& material = **found;
    const std::string name =
        material.name.empty() ? "Material " + std::to_string(materialIndex) : material.name;
    const std::vector<double>& colour = material.pbrMetallicRoughness.baseColorFactor;
    shape.hasAlbedo = material.pbrMetallicRoughness.baseColorTexture.index < 0;
    if (shape.hasAlbedo) {
        shape.albedo = Fraction(saturate(luminanceOfFactor(colour)));
    } else {
        notes_.add(
            name, translatable("core",
                               "Its colour is in a texture, which is not read. The default albedo applies."));
    }
    const auto factor = [&material](const char* extension, const char* member, double otherwise) {
        const tinygltf::Value& value = gltfExtensionValue(material.extensions, extension, {member});
        return value.IsNumber() ? std::clamp(value.GetNumberAsDouble(), 0.0, 1e12) : otherwise;
    };
    const Nits emission(luminanceOfFactor(material.emissiveFactor) *
                        factor(gltfEmissionExtension, "emissiveStrength", 1.0));
    if (material.emissiveTexture.index < 0) {
        shape.emission = emission;
    } else if (emission > Nits()) {
        notes_.add(name, translatable("core",
                                      "Its emission is in a texture, which is not read. It gives no light."));
    }
    if ((material.alphaMode == "BLEND" && colour.size() == 4 && colour[3] < 0.5) ||
        factor("KHR_materials_transmission", "transmissionFactor", 0.0) > 0.5) {
        shape.castsShadow = false;
        notes_.add(name, translatable("core", "It is mostly clear, so it casts no shadow."));
    }
    return {};
}

Result<std::vector<Shape>> GltfShapes::shapesOf(const tinygltf::Mesh& mesh, const std::string& label)
{
    std::vector<Shape> shapes;
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        const auto triangles =
            meshOf(model_, primitive).and_then([this](Mesh read) { return kept(std::move(read)); });
        if (!triangles) {
            return failure(triangles);
        }
        if ((*triangles)->triangles.empty()) {
            continue;
        }
        if (!primitive.targets.empty()) {
            notes_.add(label, translatable("core", "Its morph targets are not applied."));
        }
        Shape shape;
        shape.staticMesh.clear();
        shape.mesh = *triangles;
        if (const Result<void> applied =
                primitive.material < 0 ? Result<void>() : applyMaterial(shape, primitive.material);
            !applied) {
            return failure(applied);
        }
        shapes.push_back(std::move(shape));
    }
    return shapes;
}

Result<std::vector<Actor>> GltfShapes::actorsFor(int meshIndex, const std::string& label,
                                                 const Eigen::Affine3d& world)
{
    if (!shapesByMesh_.contains(meshIndex)) {
        auto shapes = gltfItem(model_.meshes, meshIndex, "meshes").and_then([&](const tinygltf::Mesh* mesh) {
            return shapesOf(*mesh, label);
        });
        if (!shapes) {
            return failure(shapes);
        }
        shapesByMesh_[meshIndex] = std::move(*shapes);
    }
    const std::size_t parts = model_.meshes[static_cast<std::size_t>(meshIndex)].primitives.size();
    if (shapesByMesh_[meshIndex].size() < std::max(parts, std::size_t{1}) && label != lastUnusable_) {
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
    for (Shape shape : shapesByMesh_[meshIndex]) {
        if (!transform) {
            const auto own = transformed(*shape.mesh, linear).and_then([this](Mesh mesh) {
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
