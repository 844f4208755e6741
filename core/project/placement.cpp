#include "core/project/placement.h"

#include "core/base/text.h"
#include "core/formats/unreal/actor_parts.h"
#include "core/formats/unreal/components.h"
#include "core/scene/properties/value_text.h"

#include <unordered_set>

namespace luxbench {
namespace {

constexpr int mostParents = 256;

/// No class's default transform differs between versions.
ComponentTree treeOf(const ObjectNode& actor)
{
    return {actor, newestEngine()};
}

class Placer {
public:
    Placer(std::vector<ObjectNode>& actors, Transform level, GroupedNotes& notes)
        : level_(std::move(level)), notes_(notes)
    {
        for (ObjectNode& actor : actors) {
            byName_.emplace(lowerCase(actor.name), &actor);
        }
    }

    void place(ObjectNode& actor, int depth);

private:
    std::optional<Transform> transformAbove(ObjectNode& actor, const std::string& attachment, int depth);

    Transform level_;
    GroupedNotes& notes_;
    std::unordered_map<std::string, ObjectNode*> byName_;
    std::unordered_set<const ObjectNode*> begun_;
    std::unordered_set<const ObjectNode*> placed_;
};

void Placer::place(ObjectNode& actor, int depth)
{
    const ComponentTree tree = treeOf(actor);
    if (!begun_.insert(&actor).second || tree.root() == nullptr) {
        return;
    }
    ObjectNode& root = *actor.child(tree.root()->name);
    const std::string attachment = referencedPath(stringOf(root, "AttachParent"));
    const bool isAttached = attachment.find(':') != std::string::npos;
    if (!isAttached && level_ == Transform()) {
        placed_.insert(&actor);
        return;
    }
    const std::optional<Transform> above = isAttached ? transformAbove(actor, attachment, depth) : level_;
    root.erase("AttachParent");
    if (!above) {
        // This is how T3D shows an actor whose place is not known.
        eraseTransform(root);
        actor.set("ParentComponent", "None");
        notes_.add(
            labelOf(actor),
            translatable("core", "Its place is unknown: it is attached to an actor that was not read."));
    } else if (const Result<Transform> world = tree.worldTransformOf(root, above)) {
        putTransform(root, *world);
        placed_.insert(&actor);
        if (root.line("AttachSocketName") != nullptr) {
            notes_.add(labelOf(actor), socketNote());
            root.erase("AttachSocketName");
        }
    }
}

std::optional<Transform> Placer::transformAbove(ObjectNode& actor, const std::string& attachment, int depth)
{
    // /Game/Map.Map:PersistentLevel.Actor.Component
    const std::vector<std::string_view> names =
        split(std::string_view(attachment).substr(attachment.find(':')), '.');
    const auto found = names.size() >= 3 ? byName_.find(lowerCase(names[1])) : byName_.end();
    if (found == byName_.end() || depth > mostParents) {
        return std::nullopt;
    }
    ObjectNode& parent = *found->second;
    place(parent, depth + 1);
    const ObjectNode* component = parent.child(names[2]);
    if (!placed_.contains(&parent) || component == nullptr) {
        return std::nullopt;
    }
    setParentActor(actor, parent.name);
    if (actor.line("ParentComponent") != nullptr && isEngineClass(actor.className) &&
        !isEngineClass(parent.className)) {
        // A child actor starts from a template in its parent's Blueprint, not from its own class.
        for (ObjectNode& child : actor.children) {
            child.archetype = parent.className;
        }
    }
    const Result<Transform> world = treeOf(parent).worldTransformOf(*component);
    return world ? std::optional(*world) : std::nullopt;
}

} // namespace

void placeInWorld(std::vector<ObjectNode>& actors, const Transform& level, GroupedNotes& notes)
{
    Placer placer(actors, level, notes);
    for (ObjectNode& actor : actors) {
        placer.place(actor, 0);
    }
}

std::optional<Transform> placeOf(const ObjectNode& actor)
{
    const ComponentTree tree = treeOf(actor);
    if (tree.root() == nullptr || (actor.line("ParentComponent") != nullptr && !tree.hasRootLocation())) {
        return std::nullopt;
    }
    const Result<Transform> world = tree.worldTransformOf(*tree.root());
    return world ? std::optional(*world) : std::nullopt;
}

} // namespace luxbench
