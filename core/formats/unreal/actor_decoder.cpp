#include "core/formats/unreal/actor_decoder.h"

#include "core/base/text.h"
#include "core/formats/unreal/actor_encoder.h"
#include "core/formats/unreal/actor_parts.h"
#include "core/formats/unreal/components.h"
#include "core/scene/edits/attachment.h"
#include "core/scene/geometry/surfaces.h"
#include "core/scene/properties/value_text.h"
#include "core/scene/unevaluated.h"

#include <algorithm>
#include <map>

namespace luxbench {
namespace {

class Decoder {
public:
    Decoder(const ObjectNode& root, const ProjectSettings& project, bool skipsBadActors)
        : skipsBadActors_(skipsBadActors)
    {
        notes_.findsMeshes = isSwitchedOn(root, findsMeshesKey);
        scene_.project = project;
    }

    Result<void> decodeAllIn(ObjectNode& container, const std::string& level);
    LoadedScene finish() &&;

private:
    /// Names are unique only within a level, and one level can be there several times.
    struct Attachments {
        std::unordered_map<std::string, ActorId> idsByName;
        std::vector<std::pair<ActorId, std::string>> parentNames;
    };

    Result<void> decodeMap(ObjectNode& map, const std::string& level);
    Result<void> decodeActor(ObjectNode node, const std::string& level);
    void attachActors();
    void removeCutBrushes();

    bool skipsBadActors_;
    Scene scene_;
    DecodingNotes notes_;
    std::map<std::string, int> skippedClasses_;
    std::set<std::string> unevaluated_;
    Attachments attachments_;
    std::string placement_;
    std::map<std::pair<std::string, std::string>, int> placementCounts_;
    std::vector<Eigen::AlignedBox3d> cuts_;
    std::vector<LooseMeshes> looseMeshes_;
};

Result<void> Decoder::decodeAllIn(ObjectNode& container, const std::string& level)
{
    for (ObjectNode& child : container.children) {
        Result<void> done;
        if (child.is("Actor")) {
            done = decodeActor(std::move(child), level);
        } else if (child.is("Object")) {
            // A copy from the Components panel has no actor around it.
            done = decodeActor({.block = "Actor", .name = child.name, .children = {child}}, level);
        } else if (child.is("Map")) {
            done = decodeMap(child, child.name.starts_with('/') ? child.name : level);
        } else {
            done = decodeAllIn(child, level);
        }
        if (!done) {
            return done;
        }
        child = {};
    }
    return {};
}

Result<void> Decoder::decodeMap(ObjectNode& map, const std::string& level)
{
    std::string placement = stringOf(map, placementKey);
    // Text does not say what placed a level, so its placements are counted.
    if (const int count = ++placementCounts_[{level, placement}]; count > 1) {
        placement += "#" + std::to_string(count);
    }
    std::swap(placement, placement_);
    Result<void> done = decodeAllIn(map, level);
    placement_ = std::move(placement);
    attachActors();
    return done;
}

Result<void> Decoder::decodeActor(ObjectNode node, const std::string& level)
{
    const std::string name = node.name;
    const std::string parentName = parentActorOf(node);
    const bool isBareComponent = node.className.empty() && !node.children.empty();
    const std::string className =
        referencedName(isBareComponent ? node.children.front().className : node.className);
    Result<ActorParts> decoded = decodeParts(std::move(node), level, scene_.project, notes_);
    if (!decoded && skipsBadActors_) {
        notes_.byActor.add(
            name, translatable("core", "Left out, as it could not be read: %1.").arg(decoded.error().cause));
        return {};
    }
    if (!decoded) {
        return failure(decoded);
    }
    if (whatItAffects(className)) {
        unevaluated_.insert(className);
    }
    if (const auto& cut = decoded->cut) {
        cuts_.push_back(boundsOf(*cut));
    } else if (decoded->parts.empty() && !decoded->hasListedMesh) {
        ++skippedClasses_[className];
    }
    std::ranges::move(decoded->looseMeshes, std::back_inserter(looseMeshes_));
    const ActorId first = lastIdOf(scene_) + 1;
    for (ActorPart& part : decoded->parts) {
        part.actor.parent = part.parent ? first + static_cast<ActorId>(*part.parent) : 0;
        if (!placement_.empty()) {
            Origin origin = *part.actor.origin;
            origin.placement = placement_;
            part.actor.origin = Shared(std::move(origin));
        }
        const ActorId id = scene_.add(std::move(part.actor));
        if (!part.parent && !parentName.empty()) {
            attachments_.parentNames.emplace_back(id, parentName);
        }
    }
    if (const auto& root = decoded->root) {
        attachments_.idsByName[lowerCase(name)] = first + static_cast<ActorId>(*root);
    }
    return {};
}

void Decoder::attachActors()
{
    Attacher attacher(scene_);
    for (const auto& [id, parentName] : attachments_.parentNames) {
        const auto parent = attachments_.idsByName.find(lowerCase(parentName));
        if (parent == attachments_.idsByName.end() || !attacher.attach(id, parent->second)) {
            continue; // The name stays among what is written back.
        }
        if (Actor& actor = *scene_.find(id); actor.unmodelled) {
            ObjectNode kept = *actor.unmodelled;
            setParentActor(kept, {});
            actor.unmodelled = unmodelledPart(std::move(kept), classOf(actor.kind()));
        }
    }
    attachments_ = {};
}

void Decoder::removeCutBrushes()
{
    constexpr double touchingCm = 0.01;
    ActorIds cut;
    for (const Actor& actor : scene_.actors) {
        if (cuts_.empty() || actor.shape() == nullptr || !actor.shape()->mesh) {
            continue;
        }
        const Eigen::AlignedBox3d bounds = boundsOf(surfacesOf(actor).at(0));
        if (std::ranges::any_of(cuts_, [&bounds](const Eigen::AlignedBox3d& hole) {
                return bounds.intersection(hole).sizes().minCoeff() > touchingCm;
            })) {
            cut.push_back(actor.id);
            notes_.unusedMeshes.add(UnusedMeshes::Reason::CutBrush, actor.label);
        }
    }
    scene_.remove(cut);
}

LoadedScene Decoder::finish() &&
{
    attachActors();
    removeCutBrushes();
    Messages notes = std::move(notes_.messages);
    std::vector<std::string> skipped;
    skipped.reserve(skippedClasses_.size());
    for (const auto& [name, count] : skippedClasses_) {
        skipped.push_back(std::to_string(count) + " × " + name);
    }
    if (!skipped.empty()) {
        notes.push_back(
            translatable(
                "core",
                "Skipped %1. Only lights, atmospheres, post-process settings, cameras and meshes are read.")
                .arg(shortList(skipped)));
    }
    append(notes, notes_.byActor.sentences());
    append(notes, notes_.findsMeshes ? Messages() : notes_.unusedMeshes.sentences());
    editFacts(scene_, [this](LevelFacts& facts) {
        facts.unusedMeshes = std::move(notes_.unusedMeshes);
        facts.unevaluated = std::move(unevaluated_);
    });
    scene_.workPlane = fitWorkPlane(scene_.actors);
    return {std::move(scene_), std::move(notes), std::move(looseMeshes_)};
}

} // namespace

Result<LoadedScene> decodeScene(ObjectNode root, const ProjectSettings& project)
{
    Decoder decoder(root, project, false);
    if (const Result<void> done = decoder.decodeAllIn(root, {}); !done) {
        return failure(done);
    }
    return std::move(decoder).finish();
}

LoadedScene decodeSoundActors(ObjectNode root, const ProjectSettings& project)
{
    Decoder decoder(root, project, true);
    std::ignore = decoder.decodeAllIn(root, {}); // Every failure has become a note.
    return std::move(decoder).finish();
}

} // namespace luxbench
