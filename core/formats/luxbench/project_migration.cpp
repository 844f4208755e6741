#include "core/formats/luxbench/project_migration.h"

#include "core/formats/unreal/actor_encoder.h"
#include "core/formats/unreal/object_properties.h"
#include "core/scene/properties/value_text.h"

namespace luxbench {
namespace {

Result<Actor> withLinesTaken(Actor actor, const ProjectSettings& project)
{
    const ActorClass& actorClass = classOf(actor.kind());
    ObjectNode node = *actor.unmodelled;
    if (ObjectNode* component = actor.shape() == nullptr && actor.volume() == nullptr
                                    ? node.child(actorClass.componentName)
                                    : nullptr) {
        // An asset's line is kept beside its property, and is stale if the artist has changed that since.
        const Actor old = actor;
        Messages ignored;
        if (const auto taken = takeProperties(*component, Home::Component, actor, ignored); !taken) {
            return failure(taken);
        }
        for (const Property& property : properties()) {
            if (property.type == ValueType::Asset && property.belongsTo(actor.kind())) {
                property.set(actor, property.get(old));
            }
        }
        if (const Result<void> taken =
                actor.camera() != nullptr ? takeSettings(*component, actor, project) : Result<void>();
            !taken) {
            return failure(taken);
        }
    }
    if (Light* light = actor.light()) {
        light->isHiddenInGame = isSwitchedOn(node, "bHidden");
    }
    if (const Result<void> taken =
            actor.volume() != nullptr ? takeSettings(node, actor, project) : Result<void>();
        !taken) {
        return failure(taken);
    }
    actor.unmodelled = unmodelledPart(std::move(node), actorClass);
    return actor;
}

} // namespace

void migrateFromFormat1(Scene& scene)
{
    for (Actor& actor : scene.actors) {
        if (!actor.unmodelled || actor.shape() != nullptr) {
            continue;
        }
        // Nothing looked at these lines then, so one that makes no sense must not stop the file.
        Actor taken = withLinesTaken(actor, scene.project).value_or(actor);
        if (actor.origin) {
            Actor read = actor;
            read.body = actor.origin->body;
            Origin origin = *actor.origin;
            origin.body = withLinesTaken(read, scene.project).value_or(read).body;
            taken.origin = Shared(std::move(origin));
        }
        actor = std::move(taken);
    }
}

} // namespace luxbench
