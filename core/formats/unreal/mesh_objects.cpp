#include "core/formats/unreal/mesh_objects.h"

#include "core/assets/stock_meshes.h"
#include "core/base/text.h"
#include "core/formats/unreal/object_geometry.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <charconv>

namespace luxbench {
namespace {

using UnusedCause = UnusedMeshes::Reason;

bool hasAnyOf(std::string_view name, std::initializer_list<std::string_view> parts)
{
    const std::string lower = lowerCase(name);
    return std::ranges::any_of(
        parts, [&lower](std::string_view part) { return lower.find(part) != std::string::npos; });
}

/// A component that holds geometry, as far as its own lines tell.
struct MeshComponent {
    MeshComponent(const ObjectNode& actor, const ObjectNode& component)
        : owner(actor), node(component), className(referencedName(component.className))
    {
        for (const std::string_view key : {"StaticMesh", "SkeletalMesh", "SkinnedAsset"}) {
            const ObjectLine* line = node.line(key);
            asset = line != nullptr && asset.empty() ? referencedPath(line->value) : asset;
        }
    }

    [[nodiscard]] bool isPlain() const { return equalsIgnoringCase(className, "StaticMeshComponent"); }
    [[nodiscard]] bool isSkeletal() const { return hasAnyOf(className, {"skeletalmesh", "poseablemesh"}); }

    [[nodiscard]] bool holdsGeometry() const
    {
        return node.geometry || lowerCase(className).ends_with("meshcomponent") ||
               hasAnyOf(className, {"landscapecomponent", "geometrycollectioncomponent"});
    }

    /// A mesh component that was given no mesh, or no instance.
    [[nodiscard]] bool isEmpty() const
    {
        return meshCountOf(node.geometry.get()) == 0 ||
               (asset.empty() && (isSkeletal() || hasAnyOf(className, {"staticmesh", "splinemesh"})));
    }

    [[nodiscard]] bool isHidden() const
    {
        return (isSwitchedOn(owner, "bHidden") || isSwitchedOn(node, "bHiddenInGame")) &&
               !isSwitchedOn(node, "bCastHiddenShadow");
    }

    /// One that no package could mend.
    [[nodiscard]] std::optional<UnusedCause> reasonToLeaveOut() const
    {
        const std::string ownerClass = referencedName(owner.className);
        if (hasAnyOf(ownerClass, {"worldpartitionhlod", "lodactor"}) || hasAnyOf(className, {"hlod"})) {
            return UnusedCause::StandIn;
        }
        if (hasAnyOf(referencedName(asset), {"skysphere", "sky_sphere", "skydome", "sky_dome"}) ||
            hasAnyOf(ownerClass, {"bp_sky_sphere", "hdribackdrop"})) {
            return UnusedCause::SkyDome;
        }
        // A plain one stays a shape, which the artist can show again.
        if (isHidden() || (!isPlain() && equalsIgnoringCase(stringOf(node, "bVisible"), "False"))) {
            return UnusedCause::HiddenInGame;
        }
        if (isSkeletal() || hasAnyOf(className, {"splinemesh"})) {
            return isSkeletal() ? UnusedCause::Skeletal : UnusedCause::Spline;
        }
        return std::nullopt;
    }

    MeshUse listAs(UnusedCause reason, UnusedMeshes& unused) const
    {
        const bool namesClass = reason == UnusedCause::UnreadClass || (asset.empty() && isPlain());
        const auto inText = std::ranges::count_if(node.lines, [](const ObjectLine& line) {
            return startsWithIgnoringCase(line.key, "PerInstanceSMData(");
        });
        unused.addSeveral(reason,
                          namesClass      ? referencedName(owner.className)
                          : asset.empty() ? className
                                          : referencedName(asset),
                          std::max(meshCountOf(node.geometry.get()), static_cast<std::size_t>(inText)));
        return MeshUse::Listed;
    }

    const ObjectNode& owner;
    const ObjectNode& node;
    std::string className;
    std::string asset;
};

} // namespace

MeshUse screenMesh(const ObjectNode& owner, const ObjectNode& component, bool inheritsFromUnreadClass,
                   UnusedMeshes& unused)
{
    const MeshComponent mesh(owner, component);
    if (!mesh.holdsGeometry() || (mesh.isEmpty() && !inheritsFromUnreadClass)) {
        return MeshUse::NoMesh;
    }
    if (const std::optional<UnusedCause> reason = mesh.reasonToLeaveOut()) {
        return mesh.listAs(*reason, unused);
    }
    if (!mesh.isPlain()) {
        return mesh.listAs(UnusedCause::OtherSort, unused);
    }
    if (!mesh.asset.empty() && findStockMesh(mesh.asset) == nullptr) {
        return mesh.listAs(UnusedCause::UnknownForm, unused);
    }
    // Even where the mesh is named, its place and size may be set in the class.
    return inheritsFromUnreadClass ? mesh.listAs(UnusedCause::UnreadClass, unused) : MeshUse::Usable;
}

MeshUse screenMeshOfProject(const ObjectNode& owner, const ObjectNode& component, ClassesRead classes,
                            UnusedMeshes& unused)
{
    const MeshComponent mesh(owner, component);
    if (!mesh.holdsGeometry() || (mesh.isEmpty() && classes == ClassesRead::All)) {
        return MeshUse::NoMesh;
    }
    if (const std::optional<UnusedCause> reason = mesh.reasonToLeaveOut()) {
        return mesh.listAs(*reason, unused);
    }
    // A placed actor holds its own place, so a root that names its mesh needs nothing from the class.
    const bool isRoot = referencedName(stringOf(owner, "RootComponent")) == component.name;
    if ((classes == ClassesRead::None && !isRoot) || mesh.isEmpty()) {
        return mesh.listAs(UnusedCause::UnreadClass, unused);
    }
    if (mesh.isPlain()) {
        return MeshUse::Usable;
    }
    // A game's own class of mesh component is taken as a plain one, unless it shows signs of instances.
    const bool isOneMesh = !mesh.asset.empty() && !isInstancedMeshClass(mesh.className) &&
                           component.line("InstancingRandomSeed") == nullptr;
    return component.geometry || isOneMesh ? MeshUse::Loose : mesh.listAs(UnusedCause::OtherSort, unused);
}

LooseMeshes looseMeshesOf(const ObjectNode& owner, const ObjectNode& component)
{
    LooseMeshes meshes{.asset = MeshComponent(owner, component).asset,
                       .materials = overrideMaterialsOf(component),
                       .geometry = component.geometry};
    if (const ObjectLine* landscape = owner.line("LandscapeMaterial");
        landscape != nullptr && meshes.asset.empty()) {
        meshes.materials = {referencedPath(landscape->value)};
    }
    return meshes;
}

std::size_t meshCountOf(const ObjectGeometry* geometry)
{
    const bool isOne = geometry == nullptr || geometry->problem || !geometry->parts.empty() ||
                       !geometry->heights.pixels.empty();
    return isOne ? 1 : geometry->instances.size();
}

std::vector<std::string> overrideMaterialsOf(const ObjectNode& component)
{
    constexpr std::string_view start = "OverrideMaterials(";
    std::vector<std::string> materials;
    for (const ObjectLine& line : component.lines) {
        std::uint8_t slot = 0;
        if (startsWithIgnoringCase(line.key, start) &&
            std::from_chars(line.key.data() + start.size(), std::to_address(line.key.end()), slot).ec ==
                std::errc()) {
            materials.resize(std::max<std::size_t>(materials.size(), slot + 1U));
            materials[slot] = referencedPath(line.value);
        }
    }
    return materials;
}

bool isInstancedMeshClass(std::string_view className)
{
    return hasAnyOf(className, {"instancedstaticmeshcomponent"});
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
