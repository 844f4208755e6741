#include "core/formats/t3d/t3d.h"

#include "core/formats/t3d/t3d_syntax.h"
#include "core/formats/unreal/actor_encoder.h"
#include "core/formats/unreal/components.h"
#include "core/formats/unreal/export_rules.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/geometry/room_parts.h"

#include <algorithm>

namespace luxbench {
namespace {

class Writer {
public:
    explicit Writer(const Scene& scene) : scene_(scene) {}

    void add(Actor actor);
    T3dExport finish() &&;

private:
    void encode(const Actor& actor, ActorId parent);
    [[nodiscard]] std::string nameOfParent(ActorId parent) const;

    const Scene& scene_;
    GroupedNotes notes_;
    ObjectNames names_;
    std::vector<std::pair<ObjectNode, ActorId>> nodesAndParents_;
    std::unordered_map<ActorId, std::string> namesById_;
    ActorIds written_;
};

void Writer::add(Actor actor)
{
    if (const Message reason = whyNotSpawned(actor); !reason.isEmpty()) {
        notes_.add(actor.label, reason);
        return;
    }
    if (actor.light() != nullptr) {
        makeUnitSafe(actor, scene_.engine(), notes_);
    }
    noteLosses(actor, notes_);
    written_.push_back(actor.id);
    if (actor.room() != nullptr) {
        for (const Actor& part : partsOf(actor)) {
            encode(part, actor.parent);
        }
        return;
    }
    encode(actor, actor.parent);
    namesById_[actor.id] = nodesAndParents_.back().first.name;
}

void Writer::encode(const Actor& actor, ActorId parent)
{
    if (exportedLabel(actor) != actor.label) {
        notes_.add(
            actor.label,
            translatable(
                "core",
                "Relabelled: the editor cannot take double quotes, line breaks, \"None\" or an empty label."));
    }
    ObjectNode node = encodeActor(actor, scene_.engine());
    node.name = names_.unique(node.name.empty() ? exportedLabel(actor) : node.name);
    nodesAndParents_.emplace_back(std::move(node), parent);
}

/// Its name in this text, or else in the level that it was read from.
std::string Writer::nameOfParent(ActorId parent) const
{
    if (const auto found = namesById_.find(parent); found != namesById_.end()) {
        return found->second;
    }
    const Actor* actor = scene_.find(parent);
    return actor != nullptr && actor->origin && actor->origin->componentName.empty()
               ? actor->origin->actorName
               : "";
}

T3dExport Writer::finish() &&
{
    // The editor pastes only text that has "Begin Map" at its very first character.
    std::string text = "Begin Map\n   Begin Level\n";
    for (auto& [node, parent] : nodesAndParents_) {
        if (parent != 0) {
            setParentActor(node, nameOfParent(parent));
        }
        text += printT3dActor(node, 2);
    }
    text += "   End Level\nBegin Surface\nEnd Surface\nEnd Map\n";
    return {std::move(text), notes_.sentences(), std::move(written_)};
}

/// Unreal Engine 3 names a class's package bare, as Engine.Default__PointLight. Since 4 it is a path.
bool isFromUnrealEngine3(const ObjectNode& node)
{
    const bool hasOldArchetype = node.is("Actor") && node.archetype.find(".Default__") != std::string::npos &&
                                 node.archetype.find('/') == std::string::npos;
    return hasOldArchetype || std::ranges::any_of(node.children, isFromUnrealEngine3);
}

} // namespace

Result<LoadedScene> readT3d(std::string_view text, const ProjectSettings& project)
{
    return readT3d(text, project, [](ObjectNode&) {});
}

Result<LoadedScene> readT3d(std::string_view text, const ProjectSettings& project,
                            const std::function<void(ObjectNode&)>& fillIn)
{
    Messages syntaxNotes;
    Result<ObjectNode> root = parseT3d(text, syntaxNotes);
    if (!root) {
        return failure(root);
    }
    if (isFromUnrealEngine3(*root)) {
        return failure(translatable("core",
                                    "this is from Unreal Engine 3 (UDK), whose lights have other properties "
                                    "and no units. Luxbench reads Unreal Engine 4 and 5"));
    }
    fillIn(*root);
    Result<LoadedScene> loaded = decodeScene(std::move(*root), project);
    if (loaded) {
        append(loaded->notes, syntaxNotes);
    }
    return loaded;
}

T3dExport writeT3d(const Scene& scene)
{
    return writeT3d(withoutBackdrop(scene), allIdsOf(scene));
}

T3dExport writeT3d(const Scene& scene, const ActorIds& ids)
{
    Writer writer(scene);
    ActorIds inLoadOrder = ids;
    std::ranges::sort(inLoadOrder);
    for (const ActorId id : inLoadOrder) {
        if (const Actor* actor = scene.find(id)) {
            writer.add(*actor);
        }
    }
    return std::move(writer).finish();
}

} // namespace luxbench
