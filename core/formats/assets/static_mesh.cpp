#include "core/formats/assets/static_mesh.h"

#include "core/assets/mesh_store.h"
#include "core/formats/assets/mesh_source.h"
#include "core/formats/assets/payload.h"
#include "core/formats/assets/tags.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

// Steps of the Editor and the Enterprise custom versions.
constexpr int taggedSectionMap = 15;
constexpr int meshDescriptions = 28;
constexpr int triangleLists = 35;
constexpr int flagAfterDescription = 8;

constexpr std::size_t maxSections = 1024;

struct SectionInfo {
    std::size_t slot = 0;
    bool castsShadow = true;
};

/// By the section's number in the first LOD; the others' are above 65,535.
using SectionMap = std::map<std::uint32_t, SectionInfo>;

Unreadable noSource()
{
    return Unreadable(translatable("core", "it holds no source mesh"));
}

MeshSource sourceInOwnObject(const Package& package, ObjectIndex holder)
{
    ByteReader reader = Tags(package, holder).ownData();
    const std::string payload = takePayload(package, reader);
    if (payload.empty()) {
        throw noSource();
    }
    return readUe5Description(ByteReader(payload));
}

/// Leaves `reader` after the last source model.
MeshSource takeUe4Source(const Package& package, ByteReader& reader, std::size_t modelCount)
{
    const int editor = package.versionOf(CustomVersion::Editor);
    const bool isDescription = editor >= meshDescriptions;
    const bool hasFlag =
        !isDescription || package.versionOf(CustomVersion::Enterprise) >= flagAfterDescription;
    reader.skip(14);
    reader.string();
    reader.skip(20);
    reader.list(4);
    std::string payload;
    for (std::size_t lod = 0; lod < modelCount; ++lod) {
        if (isDescription && !reader.flag()) {
            continue;
        }
        if (lod == 0) {
            payload = takePayload(package, reader);
        } else {
            skipPayload(reader);
        }
        reader.skip(hasFlag ? 20 : 16);
    }
    if (payload.empty()) {
        throw noSource();
    }
    return isDescription ? readUe4Description(ByteReader(payload), editor >= triangleLists)
                         : readRawMesh(ByteReader(payload));
}

SectionMap takePlainSectionMap(ByteReader& reader)
{
    SectionMap map;
    for (std::size_t count = reader.count(16); count > 0; --count) {
        const auto [key, slot, collides, castsShadow] = reader.read<std::array<std::uint32_t, 4>>();
        map[key] = {.slot = slot, .castsShadow = castsShadow != 0};
    }
    return map;
}

SectionMap sectionMapIn(const Package& package, const Tags& tags)
{
    SectionMap map;
    const Tags holder = tags.members("SectionInfoMap");
    if (const PropertyTag* tag = holder.find("Map")) {
        ByteReader reader(tag->value);
        reader.list(4);
        for (std::size_t count = reader.count(12); count > 0; --count) {
            const auto key = reader.read<std::uint32_t>();
            const Tags info(package, reader);
            map[key] = {.slot = static_cast<std::uint32_t>(info.integer("MaterialIndex", 0)),
                        .castsShadow = info.isOn("bCastShadow", true)};
        }
    }
    return map;
}

std::vector<std::string> slotsIn(const Package& package, const Tags& tags)
{
    std::vector<std::string> slots;
    for (const Tags& slot : tags.elements("StaticMaterials")) {
        slots.push_back(package.pathOf(slot.object("MaterialInterface")));
    }
    for (const ObjectIndex material :
         slots.empty() ? tags.objects("Materials") : std::vector<ObjectIndex>()) {
        slots.push_back(package.pathOf(material));
        requireLayout(slots.size() <= maxSections);
    }
    return slots;
}

void applyBuildScale(Mesh& mesh, const Eigen::Array3d& scale)
{
    constexpr double maxCm = 1e12;
    for (std::array<float, 3>& vertex : mesh.vertices) {
        const Eigen::Array3d scaled = Eigen::Array3f(vertex.data()).cast<double>() * scale;
        requireLayout((scaled.abs() < maxCm).all());
        Eigen::Map<Eigen::Array3f>(vertex.data()) = scaled.cast<float>();
    }
}

std::vector<MeshSection> sectionsOf(const MeshSource& source, const SectionMap& map)
{
    std::map<std::uint32_t, std::vector<std::uint32_t>> byGroup;
    for (std::uint32_t triangle = 0; triangle < source.groups.size(); ++triangle) {
        byGroup[source.groups[triangle]].push_back(triangle);
    }
    requireLayout(byGroup.size() <= maxSections);
    std::vector<MeshSection> sections;
    for (const auto& [group, triangles] : byGroup) {
        const auto listed = map.find(static_cast<std::uint32_t>(sections.size()));
        const SectionInfo info = listed != map.end() ? listed->second : SectionInfo{.slot = sections.size()};
        sections.push_back({storedMesh(partOf(source.mesh, triangles)), info.slot, info.castsShadow});
    }
    return sections;
}

} // namespace

Mesh partOf(const Mesh& whole, const std::vector<std::uint32_t>& triangles)
{
    constexpr std::uint32_t unused = UINT32_MAX;
    std::vector<std::uint32_t> newIndices(whole.vertices.size(), unused);
    Mesh part;
    part.triangles.reserve(triangles.size());
    for (const std::uint32_t triangle : triangles) {
        for (std::uint32_t& corner : part.triangles.emplace_back(whole.triangles[triangle])) {
            if (newIndices[corner] == unused) {
                newIndices[corner] = static_cast<std::uint32_t>(part.vertices.size());
                part.vertices.push_back(whole.vertices[corner]);
            }
            corner = newIndices[corner];
        }
    }
    part.vertices.shrink_to_fit();
    return part;
}

Result<StaticMesh> readStaticMesh(const Package& package, ObjectIndex object)
{
    if (object <= 0 || package.classNameOf(object) != "StaticMesh") {
        return failure(translatable("core", "its package holds no such mesh"));
    }
    return unlessDamaged([&] {
        const Tags tags(package, object);
        const std::vector<Tags> models = tags.elements("SourceModels");
        if (models.empty()) {
            throw noSource();
        }
        ByteReader reader = tags.ownData();
        const ObjectIndex holder = models.front().object("StaticMeshDescriptionBulkData");
        MeshSource source =
            holder != 0 ? sourceInOwnObject(package, holder) : takeUe4Source(package, reader, models.size());
        applyBuildScale(source.mesh, models.front()
                                         .members("BuildSettings")
                                         .numbers("BuildScale3D", 3, Eigen::Array4d::Ones())
                                         .head<3>());
        const SectionMap map = package.versionOf(CustomVersion::Editor) >= taggedSectionMap
                                   ? sectionMapIn(package, tags)
                                   : takePlainSectionMap(reader);
        if (source.groups.empty()) {
            throw noSource();
        }
        return StaticMesh{sectionsOf(source, map), slotsIn(package, tags)};
    });
}

} // namespace luxbench
