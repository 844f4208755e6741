#include "core/link/overlay.h"

#include "core/base/grouped_notes.h"
#include "core/link/protocol.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/edits/attachment.h"
#include "core/scene/identity.h"
#include "core/scene/lighting.h"
#include "core/scene/merging.h"
#include "core/scene/properties/value_limits.h"

#include <algorithm>

namespace luxbench {
namespace {

EditorName editorNameOf(const Actor& actor)
{
    return {actor.origin->level, actor.origin->actorName};
}

std::pair<EditorName, std::string> componentOf(const Actor& actor)
{
    const std::string& own = actor.origin->componentName;
    return {editorNameOf(actor), own.empty() ? std::string(classOf(actor.kind()).componentName) : own};
}

bool isSameInEngine(const Property& property, const Actor& a, const Actor& b)
{
    // The editor gives a rotation back in other angles.
    return property.id == PropertyId::Rotation
               ? axesOf(a.transform.rotation).isApprox(axesOf(b.transform.rotation), 1e-5)
               : isSameOnceRounded(property.get(a), property.get(b));
}

void takeLiveValues(Actor& actor, const LiveValues& values)
{
    const Actor inText = actor;
    for (const auto& [property, value] : values) {
        if (property->belongsTo(actor.kind())) {
            property->set(actor, value);
            // The text has the number as it was typed.
            property->set(actor, property->get(isSameInEngine(*property, inText, actor) ? inText : actor));
            actor.unknown.reset(property->index);
        }
    }
    applyLoadRules(*actor.light());
    if (actor.light()->iesTexture != inText.light()->iesTexture) {
        actor.light()->profile = {};
    }
}

/// What the editor has is what was read.
Actor withOriginRenewed(Actor actor)
{
    Origin origin = *actor.origin;
    origin.transform = actor.transform;
    origin.body = actor.body;
    origin.unknown = actor.unknown;
    actor.origin = Shared(std::move(origin));
    return actor;
}

/// `now`, without the differences from `old` that are only rounding, or gaps in the text.
Actor settledOn(const Actor& old, Actor now)
{
    if (old.kind() != now.kind()) {
        return now;
    }
    // The text has no place for a child actor.
    if (propertyFor(PropertyId::Location).isUnknownOn(now)) {
        now.transform = old.transform;
    }
    for (const Property& property : properties()) {
        if (property.belongsTo(now.kind()) &&
            (property.isUnknownOn(now) || isSameInEngine(property, old, now))) {
            property.set(now, property.get(old));
            now.unknown[property.index] = property.isUnknownOn(now) && property.isUnknownOn(old);
        }
    }
    // From 5.1, only a package says what a construction script sets.
    Origin origin = *now.origin;
    origin.scripted |= old.origin->scripted;
    now.origin = Shared(std::move(origin));
    const bool isSame = std::tie(now.transform, now.body, now.unknown, now.label, now.folder, now.parent) ==
                        std::tie(old.transform, old.body, old.unknown, old.label, old.folder, old.parent);
    return isSame ? old : now;
}

class Overlay {
public:
    Overlay(Scene base, const LiveLevel& live) : scene_(std::move(base)), live_(live)
    {
        const auto add = [this](const Actor& actor) {
            if (actor.origin && actor.origin->placement.empty()) {
                old_.emplace(editorObjectOf(*actor.origin), actor);
            }
        };
        std::ranges::for_each(scene_.actors, add);
        forEachInstance(scene_, [&](const Instance& instance) {
            if (!instance.actorName.empty()) {
                add(scene_.backdrop->actorOf(instance));
            }
        });
    }

    Scene make(Messages& notes) &&;

private:
    void takeText();
    void takeLights(Messages& notes);
    [[nodiscard]] ActorIds deletedIds() const;

    Scene scene_;
    const LiveLevel& live_;
    std::unordered_map<std::string, Actor> old_; ///< By editor object, like `now_`.
    std::unordered_map<std::string, Actor> now_;
};

void Overlay::takeText()
{
    const bool hasBuiltBsp = scene_.backdrop != nullptr;
    std::unordered_map<ActorId, ActorId> ids{{0, 0}};
    for (const Actor& actor : live_.text.actors) {
        if (!actor.origin || (live_.isSelection && !live_.reply.actors.contains(editorNameOf(actor)))) {
            continue;
        }
        const auto old = old_.find(editorObjectOf(*actor.origin));
        const bool isBrush = actor.shape() != nullptr && actor.shape()->mesh;
        if (old != old_.end() || !isBrush || !hasBuiltBsp) {
            now_.emplace(editorObjectOf(*actor.origin), actor).first->second.id = ids[actor.id] =
                old != old_.end() ? old->second.id : scene_.newId();
        }
    }
    for (auto& [object, actor] : now_) {
        // A selection may leave the parent out.
        const auto old = old_.find(object);
        actor.parent = ids[actor.parent];
        if (actor.parent == 0 && live_.isSelection && old != old_.end()) {
            actor.parent = old->second.parent;
        }
    }
}

void Overlay::takeLights(Messages& notes)
{
    auto unread = live_.reply.lights;
    for (const auto& [object, actor] : old_) {
        if (actor.light() != nullptr && unread.contains(componentOf(actor))) {
            now_.emplace(object, actor);
        }
    }
    for (auto& [object, actor] : now_) {
        const auto values = actor.light() != nullptr ? unread.find(componentOf(actor)) : unread.end();
        if (values != unread.end()) {
            takeLiveValues(actor, values->second);
            unread.erase(values);
        }
    }
    GroupedNotes grouped;
    for (const auto& [component, values] : unread) {
        grouped.add(shownText(component.first.second),
                    translatable(
                        "core", "The editor's export leaves out this light, so it is as it was last saved."));
    }
    append(notes, grouped.sentences());
}

ActorIds Overlay::deletedIds() const
{
    ActorIds ids;
    for (const auto& [object, actor] : old_) {
        const bool isThere = live_.reply.actors.contains(editorNameOf(actor)) ||
                             (!live_.isSelection && live_.namesInText.contains(actor.origin->actorName));
        const bool isGone = isThere
                                ? actor.light() != nullptr && live_.reply.actors.contains(editorNameOf(actor))
                                : live_.listsEveryActor;
        if (isGone && actor.origin->level == live_.reply.level && !now_.contains(object)) {
            ids.push_back(actor.id);
        }
    }
    return ids;
}

Scene Overlay::make(Messages& notes) &&
{
    takeText();
    takeLights(notes);
    std::vector<Actor> changed;
    ActorIds touched;
    for (const auto& [object, actor] : now_) {
        const auto old = old_.find(object);
        Actor settled = old != old_.end() ? settledOn(old->second, actor) : actor;
        if (old == old_.end() || settled != old->second) {
            touched.insert(touched.end(), {settled.id, settled.parent});
            changed.push_back(withOriginRenewed(std::move(settled)));
        }
    }
    liftInstances(scene_, touched);
    std::vector<Actor> added;
    for (Actor& actor : changed) {
        Actor* place = scene_.find(actor.id);
        (place != nullptr ? *place : added.emplace_back()) = std::move(actor);
    }
    std::ranges::move(added, std::back_inserter(scene_.actors));
    std::ranges::sort(scene_.actors, {}, &Actor::id);
    const ActorIds deleted = deletedIds();
    liftInstances(scene_, deleted);
    scene_.remove(deleted);
    mendAttachments(scene_);
    append(notes, bringWithinLimits(scene_, nullptr));
    if (!touched.empty() || !deleted.empty()) {
        moveMeshesToBackdrop(scene_);
    }
    return std::move(scene_);
}

} // namespace

Scene overlaid(Scene base, const LiveLevel& live, Messages& notes)
{
    return Overlay(std::move(base), live).make(notes);
}

} // namespace luxbench
