#include "core/released/stock_mesh_check.h"

#include "core/base/grouped_notes.h"
#include "core/formats/package/level_package.h"
#include "core/formats/package/tagged_properties.h"
#include "core/formats/unreal/mesh_objects.h"
#include "core/scene/geometry/surfaces.h"
#include "core/scene/properties/value_text.h"

namespace luxbench {
namespace {

Result<Eigen::AlignedBox3d> savedBoundsOf(const std::string& asset, ProjectContent& content)
{
    const Result<Asset> found = content.follow(asset, ".uasset");
    if (!found) {
        return failure(found);
    }
    const ObjectIndex mesh = found->package.find(0, found->name);
    const ObjectNode bounds =
        membersOf(PropertyReader(found->package).readNode(mesh).value_or(ObjectNode()), "ExtendedBounds");
    if (bounds.lines.empty()) {
        return failure(translatable("core", "its package gives no bounds"));
    }
    const Vec3 centre = vectorOf(bounds, "Origin", Vec3::Zero());
    const Vec3 extent = vectorOf(bounds, "BoxExtent", Vec3::Zero());
    return Eigen::AlignedBox3d(centre - extent, centre + extent);
}

bool hasKnownForm(const std::string& asset, ProjectContent& content, GroupedNotes& notes)
{
    constexpr double toleranceCm = 0.5;
    const Result<Eigen::AlignedBox3d> saved = savedBoundsOf(asset, content);
    if (!saved) {
        notes.add(referencedName(asset),
                  translatable("core", "Taken to be the template's mesh of that name, unchecked: %1.")
                      .arg(saved.error().cause));
        return true;
    }
    const Eigen::AlignedBox3d known = boundsOf(surfacesOf(Actor{.body = Shape{.staticMesh = asset}}).at(0));
    return (known.min() - saved->min()).norm() < toleranceCm &&
           (known.max() - saved->max()).norm() < toleranceCm;
}

} // namespace

void checkStockMeshes(LoadedScene& loaded, ProjectContent& content)
{
    std::map<std::string, bool> verdicts;
    GroupedNotes notes;
    UnusedMeshes unused;
    ActorIds changed;
    for (const Actor& actor : loaded.scene.actors) {
        const Shape* shape = actor.shape();
        if (shape == nullptr || !shape->staticMesh.starts_with("/Game/")) {
            continue;
        }
        const auto [verdict, isNew] = verdicts.try_emplace(shape->staticMesh);
        if (isNew) {
            verdict->second = hasKnownForm(shape->staticMesh, content, notes);
        }
        if (!verdict->second) {
            changed.push_back(actor.id);
            unused.add(UnusedMeshes::Reason::ChangedForm, referencedName(shape->staticMesh));
        }
    }
    loaded.scene.remove(changed);
    append(loaded.notes, unused.sentences());
    append(loaded.notes, notes.sentences());
}

} // namespace luxbench
