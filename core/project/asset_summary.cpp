#include "core/project/asset_summary.h"

#include "core/assets/mesh_store.h"
#include "core/formats/assets/static_mesh.h"
#include "core/formats/assets/texture.h"
#include "core/formats/package/level_package.h"
#include "core/formats/unreal/object_geometry.h"
#include "core/project/asset_library.h"

#include <algorithm>

namespace luxbench {
namespace {

/// By the class of the asset. Where a package holds several, the first row wins.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kindsOfAsset{
    {{"World", "level"},
     {"Blueprint", "blueprint"},
     {"StaticMesh", "mesh"},
     {"Material", "material"},
     {"MaterialInstanceConstant", "material"},
     {"TextureLightProfile", "ies_profile"},
     {"Texture2D", "texture"},
     {"TextureCube", "texture"}}};

/// Its kind, and the object.
std::pair<std::string_view, ObjectIndex> assetIn(const Package& package)
{
    std::vector<ObjectIndex> tops = package.ownObjects();
    std::erase_if(tops, [&package](ObjectIndex index) {
        return package.object(index).outer > 0 || package.classNameOf(index) == "MetaData";
    });
    for (const auto& [className, kind] : kindsOfAsset) {
        for (const ObjectIndex index : tops) {
            if (package.classNameOf(index) == className) {
                return {kind, index};
            }
        }
    }
    return {"other", tops.empty() ? 0 : tops.front()};
}

template <class Parts>
MeshSummary summaryOfParts(const Parts& parts)
{
    MeshSummary summary{.sections = parts.size()};
    for (const auto& part : parts) {
        const Mesh& mesh = *part.mesh;
        const auto pointOf = [&mesh](std::uint32_t vertex) -> Vec3 {
            return Eigen::Vector3f(mesh.vertices[vertex].data()).cast<double>();
        };
        summary.triangles += mesh.triangles.size();
        summary.bounds.extend(boundsOfMesh(part.mesh));
        for (const auto& [a, b, c] : mesh.triangles) {
            summary.squareCentimetres +=
                (pointOf(b) - pointOf(a)).cross(pointOf(c) - pointOf(a)).norm() / 2.0;
        }
    }
    return summary;
}

Result<AssetSummary> summaryOf(const std::shared_ptr<const Package>& package, ProjectContent& content)
{
    const std::pair<std::string_view, ObjectIndex> found = assetIn(*package);
    const ObjectIndex object = found.second;
    AssetSummary summary{std::string(found.first), package->classNameOf(object), package->savedBy()};
    Result<void> done;
    if (summary.kind == "mesh") {
        done = readStaticMesh(*package, object).map([&summary](const StaticMesh& mesh) {
            summary.mesh.emplace(summaryOfParts(mesh.sections)).materials = mesh.materials;
        });
    } else if (summary.kind == "material") {
        const std::string path = package->pathOf(object);
        MaterialSources sources = materialSourcesIn(content);
        sources.open = [&, others = sources.open](const std::string& wanted) {
            return wanted == path ? AssetObject{package, object} : others(wanted);
        };
        done = readMaterial(path, sources).map([&summary](Material material) {
            summary.material = std::move(material);
        });
    } else if (summary.kind == "ies_profile") {
        done = readIesAsset(*package, object).map([&summary](LightProfile profile) {
            summary.profile = std::move(profile);
        });
    } else if (summary.kind == "texture") {
        summary.meanColour = meanOfTexture(*package, object);
    } else if (const auto bsp = contentsOf(*package).builtBsp; bsp && !bsp->parts.empty()) {
        summary.mesh = summaryOfParts(bsp->parts);
    }
    return done.map([&summary] { return std::move(summary); });
}

} // namespace

Result<AssetSummary> summariseAsset(const std::string& path)
{
    return findProjectAbove(path).and_then([&path](const std::optional<UnrealProject>& project) {
        ProjectContent content(project);
        return inFile(content.openFile(path).and_then([&content](Package package) {
            return summaryOf(std::make_shared<const Package>(std::move(package)), content);
        }),
                      path);
    });
}

Result<AssetSummary> summarisePackage(Package package)
{
    ProjectContent nothing(std::nullopt);
    return summaryOf(std::make_shared<const Package>(std::move(package)), nothing);
}

} // namespace luxbench
