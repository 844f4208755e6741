#include "core/formats/assets/component_geometry.h"

#include "core/assets/mesh_store.h"
#include "core/formats/assets/static_mesh.h"
#include "core/formats/package/scripted_properties.h"
#include "core/formats/unreal/mesh_objects.h"

#include <algorithm>

namespace luxbench {
namespace {

// Steps of the custom versions that their names give.
constexpr int renderingLightMapsLeft = 9;
constexpr int renderingLongPaintedVertices = 26;
constexpr int mainCookedFlag = 11;
constexpr int editorCookedFlag = 24;
constexpr int mainInheritedInstances = 115;
constexpr int mainMeshPaintFlag = 166;

constexpr double maxPlaceCm = 1e12;

void skipLod(const Package& package, ByteReader& reader)
{
    const int rendering = package.versionOf(CustomVersion::Rendering);
    if (rendering < renderingLightMapsLeft) {
        throw Unreadable(translatable("core", "it was saved before Unreal 4.14"));
    }
    const bool hasLostColours = (reader.read<std::array<std::uint8_t, 2>>()[1] & 1U) != 0;
    reader.skip(16);
    if (!hasLostColours && reader.read<std::uint8_t>() == 1) {
        reader.skip(6);
        if (reader.integer() != 0) {
            reader.bulkList(4);
        }
    }
    reader.list(package.has(FileVersion::DoubleVectors)     ? 60
                : rendering >= renderingLongPaintedVertices ? 32
                                                            : 20);
}

/// Its rows are the axes, scale included, and then the location.
Transform transformOfRows(const Eigen::Matrix4d& columns)
{
    requireLayout((columns.array().abs() < maxPlaceCm).all());
    const Matrix3 axes = columns.topLeftCorner<3, 3>();
    Vec3 scale = axes.colwise().norm();
    scale.x() = std::copysign(scale.x(), axes.determinant());
    const bool isFlat = scale.cwiseAbs().minCoeff() < 1e-9;
    return {columns.col(3).head<3>(),
            isFlat ? Rotator() : rotatorOf(axes * scale.cwiseInverse().asDiagonal()), scale};
}

/// Empty where they are the template's.
std::optional<std::vector<Transform>> instancesOf(const Package& package, const Tags& tags,
                                                  bool hasBoundsFlag)
{
    const int main = package.versionOf(CustomVersion::FortniteMain);
    ByteReader reader = tags.ownData();
    if (package.versionOf(CustomVersion::FortniteRelease) >= releaseListsScriptedChanges) {
        reader.list(scriptedChangeBytes);
    }
    reader.skip(hasBoundsFlag ? 4 : 0);
    for (std::size_t lods = reader.count(22); lods > 0; --lods) {
        skipLod(package, reader);
    }
    reader.skip(main >= mainMeshPaintFlag ? 4 : 0);
    reader.skip(main >= mainCookedFlag || package.versionOf(CustomVersion::Editor) >= editorCookedFlag ? 4
                                                                                                       : 0);
    if (main >= mainInheritedInstances && !reader.flag()) {
        return std::nullopt;
    }
    const auto itemBytes = reader.read<std::uint32_t>();
    requireLayout(itemBytes == 64 || itemBytes == 80 || itemBytes == 128);
    std::vector<Transform> instances(reader.count(itemBytes));
    for (Transform& instance : instances) {
        ByteReader item(reader.take(itemBytes));
        instance = transformOfRows(
            itemBytes == 128
                ? Eigen::Matrix4d(item.read<std::array<double, 16>>().data())
                : Eigen::Matrix4f(item.read<std::array<float, 16>>().data()).cast<double>().eval());
    }
    return instances;
}

/// A tag says whether one more flag is there, but a component may inherit that tag.
std::optional<std::vector<Transform>> instancesOf(const Package& package, const Tags& tags)
{
    const bool hasBoundsFlag =
        tags.isOn("bComputeBoundsOnceForGame") || tags.isOn("bComputedBoundsOnceForGame");
    if (!hasBoundsFlag && package.has(FileVersion::OldestOfUe5)) {
        auto instances = unlessDamaged([&] { return instancesOf(package, tags, false); });
        return instances ? std::move(*instances) : instancesOf(package, tags, true);
    }
    return instancesOf(package, tags, hasBoundsFlag);
}

template <class Number>
Number numberAt(std::string_view items, std::size_t itemBytes, std::size_t item, std::int64_t offset)
{
    requireLayout(item < items.size() / itemBytes);
    ByteReader reader(items.substr(item * itemBytes));
    reader.skip(offset);
    return reader.read<Number>();
}

std::vector<ModelPart> partsOfBsp(const Package& package, ByteReader reader)
{
    constexpr std::size_t nodeBytes = 64;
    constexpr std::size_t surfaceBytes = 56;
    constexpr std::size_t cornerBytes = 24;
    reader.skip(2 + 7 * (package.has(FileVersion::DoubleVectors) ? 8 : 4));
    reader.bulkList(12);
    Mesh whole{.vertices = itemsIn<std::array<float, 3>>(reader.bulkList(12))};
    const std::string_view nodes = reader.bulkList(nodeBytes);
    const std::string_view surfaces = reader.list(surfaceBytes);
    const std::string_view corners = nodes.empty() ? nodes : reader.bulkList(cornerBytes);
    const auto pointAt = [&](std::size_t corner) {
        const auto point = numberAt<std::uint32_t>(corners, cornerBytes, corner, 0);
        requireLayout(point < whole.vertices.size() &&
                      (Eigen::Array3f(whole.vertices[point].data()).abs() < maxPlaceCm).all());
        return point;
    };
    std::map<ObjectIndex, std::vector<std::uint32_t>> byMaterial;
    for (std::size_t node = 0; node < nodes.size() / nodeBytes; ++node) {
        const std::size_t first = numberAt<std::uint32_t>(nodes, nodeBytes, node, 16);
        const std::size_t surface = numberAt<std::uint32_t>(nodes, nodeBytes, node, 20);
        for (std::size_t last = 2; last < numberAt<std::uint8_t>(nodes, nodeBytes, node, 54); ++last) {
            ByteReader material(surfaces);
            material.skip(static_cast<std::int64_t>(surface * surfaceBytes));
            byMaterial[package.readIndex(material)].push_back(
                static_cast<std::uint32_t>(whole.triangles.size()));
            // BSP winds the other way from a mesh.
            whole.triangles.push_back({pointAt(first), pointAt(first + last), pointAt(first + last - 1)});
        }
    }
    std::vector<ModelPart> parts;
    parts.reserve(byMaterial.size());
    for (const auto& [material, triangles] : byMaterial) {
        parts.push_back({storedMesh(partOf(whole, triangles)), {.asset = package.pathOf(material)}});
    }
    return parts;
}

template <class Read>
std::shared_ptr<const ObjectGeometry> geometryOrProblem(const Read& read)
{
    Result<std::optional<ObjectGeometry>> geometry = unlessDamaged(read);
    if (!geometry) {
        return std::make_shared<const ObjectGeometry>(ObjectGeometry{.problem = geometry.error().cause});
    }
    std::optional<ObjectGeometry>& found = *geometry;
    return found ? std::make_shared<const ObjectGeometry>(std::move(*found)) : nullptr;
}

} // namespace

std::shared_ptr<const ObjectGeometry> GeometryReader::ofComponent(ObjectIndex component)
{
    const std::string className = package_.classNameOf(component);
    return geometryOrProblem([&]() -> std::optional<ObjectGeometry> {
        if (className == "LandscapeComponent") {
            return ObjectGeometry{.heights = heightsOf(Tags(package_, component))};
        }
        auto instances =
            isInstancedMeshClass(className) ? instancesOf(package_, Tags(package_, component)) : std::nullopt;
        return instances ? std::optional(ObjectGeometry{.instances = std::move(*instances)}) : std::nullopt;
    });
}

std::shared_ptr<const ObjectGeometry> GeometryReader::ofBuiltBsp(ObjectIndex model) const
{
    return geometryOrProblem([&]() -> std::optional<ObjectGeometry> {
        std::vector<ModelPart> parts = partsOfBsp(package_, Tags(package_, model).ownData());
        return parts.empty() ? std::nullopt : std::optional(ObjectGeometry{.parts = std::move(parts)});
    });
}

Image<float> GeometryReader::heightsOf(const Tags& component)
{
    const int subsections = component.integer("NumSubsections", 1);
    const int quads = component.integer("SubsectionSizeQuads", 0);
    const Eigen::Array4d scaleBias = component.numbers("HeightmapScaleBias", 4, Eigen::Array4d::Zero());
    requireLayout(subsections >= 1 && subsections <= 2 && quads >= 1 && quads <= 255 &&
                  (scaleBias >= 0.0 && scaleBias <= 1.0).all());
    const auto spend = [this](std::size_t points) {
        requireLayout(points <= pointsLeft_);
        pointsLeft_ -= points;
    };
    const ObjectIndex texture = component.object("HeightmapTexture");
    if (!heightmaps_.contains(texture)) {
        const Result<Image<Bgra8>> read = readTexture(package_, texture);
        spend(read ? read->pixels.size() : 0);
        heightmaps_.emplace(texture, read);
    }
    const Result<Image<Bgra8>>& map = heightmaps_.at(texture);
    if (!map) {
        throw Unreadable(map.error().cause);
    }
    const auto left = static_cast<int>(std::lround(scaleBias[2] * map->width));
    const auto top = static_cast<int>(std::lround(scaleBias[3] * map->height));
    const int side = subsections * quads + 1;
    // Each subsection has its own copy of the edge that it shares.
    const auto texelOf = [&](int point) { return point + std::min(point / quads, subsections - 1); };
    requireLayout(left + texelOf(side - 1) < map->width && top + texelOf(side - 1) < map->height);
    Image<float> heights(side, side);
    spend(heights.pixels.size());
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Bgra8& texel = map->at(left + texelOf(x), top + texelOf(y));
            heights.pixels[heights.indexOf(x, y)] =
                static_cast<float>(256 * texel[2] + texel[1] - 32768) / 128.0F;
        }
    }
    return heights;
}

} // namespace luxbench
