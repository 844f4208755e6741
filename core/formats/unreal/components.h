#pragma once

#include "core/scene/actor.h"

#include <unordered_map>

// The classes of engine objects, and how the components of one actor hang together.
namespace luxbench {

bool isEngineClass(std::string_view className);

/// Null for any class but the engine's own light, atmosphere and post-process actors.
const ActorClass* findActorClass(std::string_view className);

/// The kind of actor that does this component's job, if it is a light, an atmosphere or post-process
/// settings.
std::optional<ActorKind> kindOfComponent(const ObjectNode& component);

/// Makes sure that a plain actor has its main component, under the engine's name and class.
void adoptMainComponent(ObjectNode& actor, const ActorClass& actorClass, Messages& notes);

/// Removes a component, and the actor's lines that refer to it.
void removeComponent(ObjectNode& actor, const std::string& name);

/// Removes the lines that tie a component to the actor that it was in.
void detach(ObjectNode& component);

/// Refers to `actor`, which must outlive it unchanged.
class ComponentTree {
public:
    ComponentTree(const ObjectNode& actor, const EngineVersion& engine);

    /// Composed along the AttachParent chain.
    [[nodiscard]] Result<Transform> worldTransformOf(const ObjectNode& component) const;
    [[nodiscard]] bool hasRootLocation() const;

private:
    [[nodiscard]] const ObjectNode* find(const ObjectLine* reference) const;
    [[nodiscard]] Result<Transform> relativeTransformOf(const ObjectNode& component) const;

    const EngineVersion& engine_;
    std::unordered_map<std::string, const ObjectNode*> byName_;
    const ObjectNode* root_ = nullptr;
};

} // namespace luxbench
