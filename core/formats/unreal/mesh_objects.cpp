#include "core/formats/unreal/mesh_objects.h"

#include "core/assets/stock_meshes.h"
#include "core/base/text.h"
#include "core/scene/properties/value_text.h"

#include <fmt/format.h>

namespace luxbench {
namespace {

Message sentenceFor(UnusedMeshes::Reason reason)
{
    using enum UnusedMeshes::Reason;
    switch (reason) {
    case UnknownForm:
        return translatable("core", "These meshes cast no shadow here, as their form is not known: %1.");
    case UnreadClass:
        return translatable(
            "core", "The meshes of these classes cast no shadow here, as the class was not read: %1.");
    case OtherSort:
        return translatable(
            "core", "These components cast no shadow here, as only plain static meshes are read: %1.");
    case HiddenInGame:
        return translatable("core", "These meshes are hidden in the game, and were left out: %1.");
    case CutBrush:
        return translatable("core",
                            "These brushes cast no shadow here, as a subtractive brush cuts them: %1.");
    case Unplaced:
        return translatable("core",
                            "The meshes of these actors cast no shadow here, as their place is unknown: %1.");
    default:
        return translatable(
            "core",
            "These meshes cast no shadow here, as their bounds are not those of the template's mesh of that name: %1.");
    }
}

bool isOtherGeometry(const std::string& className)
{
    const std::string name = lowerCase(className);
    return name.ends_with("meshcomponent") || name == "landscapecomponent" ||
           name == "geometrycollectioncomponent";
}

} // namespace

Messages UnusedMeshes::sentences() const
{
    Messages sentences;
    for (const auto& [reason, counts] : counts_) {
        std::vector<std::string> entries;
        entries.reserve(counts.size());
        for (const auto& [name, count] : counts) {
            entries.push_back(fmt::format("{} × {}", count, excerpt(name)));
        }
        sentences.push_back(sentenceFor(reason).arg(fmt::format("{}", fmt::join(entries, ", "))));
    }
    return sentences;
}

MeshUse screenMesh(const ObjectNode& owner, const ObjectNode& component, bool inheritsFromUnreadClass,
                   UnusedMeshes& unused)
{
    using enum UnusedMeshes::Reason;
    const std::string className = referencedName(component.className);
    const ObjectLine* line = component.line("StaticMesh");
    const std::string asset = line != nullptr ? referencedPath(line->value) : std::string();
    const bool isHidden = (isSwitchedOn(owner, "bHidden") || isSwitchedOn(component, "bHiddenInGame")) &&
                          !isSwitchedOn(component, "bCastHiddenShadow");
    if (!isOtherGeometry(className)) {
        return MeshUse::NoMesh;
    }
    if (!equalsIgnoringCase(className, "StaticMeshComponent")) {
        unused.add(OtherSort, asset.empty() ? className : className + " of " + referencedName(asset));
    } else if (!asset.empty() && findStockMesh(asset) == nullptr) {
        unused.add(UnknownForm, referencedName(asset));
    } else if (inheritsFromUnreadClass) {
        // Even where the mesh is named, its place and size may be set in the class.
        unused.add(UnreadClass, referencedName(owner.className));
    } else if (asset.empty()) {
        return MeshUse::NoMesh;
    } else if (isHidden) {
        unused.add(HiddenInGame, referencedName(asset));
    } else {
        return MeshUse::Usable;
    }
    return MeshUse::Listed;
}

Shape shapeOf(const Brush& brush)
{
    Mesh mesh;
    for (const Polygon& polygon : brush.polygons) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const Vec3& corner : polygon) {
            const Eigen::Vector3f single = corner.cast<float>();
            mesh.vertices.push_back({single.x(), single.y(), single.z()});
        }
        for (std::uint32_t last = first + 2; last < mesh.vertices.size(); ++last) {
            mesh.triangles.push_back({first, last - 1, last});
        }
    }
    return {.staticMesh = {}, .mesh = Shared(std::move(mesh))};
}

} // namespace luxbench
