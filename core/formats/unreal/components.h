#pragma once

#include "core/scene/actor.h"

#include <unordered_map>

// The classes of engine objects, and how the components of one actor hang together.
namespace luxbench {

/// A camera actor's root, which holds its transform.
inline constexpr std::string_view cameraRootName = "SceneComponent";

bool isEngineClass(std::string_view className);

/// Null for any class but the engine's own light, atmosphere, post-process, camera and static mesh actors.
const ActorClass* findActorClass(std::string_view className);

bool isCamera(const ActorClass& actorClass);

/// The kind of actor that does this component's job, if we have one.
std::optional<ActorKind> kindOfComponent(const ObjectNode& component);

/// Makes sure that a plain actor has its main component, under the engine's name and class.
void adoptMainComponent(ObjectNode& actor, const ActorClass& actorClass, Messages& notes);

/// Removes a component, and the actor's lines that refer to it.
void removeComponent(ObjectNode& actor, const std::string& name);

/// Removes the lines that tie a component to the actor that it was in.
void detach(ObjectNode& component);

/// Its label, or else its name.
std::string labelOf(const ObjectNode& actor);

/// The name of the actor that this one is attached to; empty if there is none.
std::string parentActorOf(const ObjectNode& actor);
/// An empty name detaches it.
void setParentActor(ObjectNode& actor, const std::string& name);

void putTransform(ObjectNode& component, const Transform& transform);
void eraseTransform(ObjectNode& component);

/// Refers to `actor`, which must outlive it unchanged.
class ComponentTree {
public:
    ComponentTree(const ObjectNode& actor, const EngineVersion& engine);

    /// Composed along the AttachParent chain. `above` is what the root is relative to, if not the world.
    [[nodiscard]] Result<Transform> worldTransformOf(const ObjectNode& component,
                                                     const std::optional<Transform>& above = {}) const;
    /// The component, what it is attached to, and so on up to the root.
    [[nodiscard]] Result<std::vector<const ObjectNode*>> chainOf(const ObjectNode& component) const;
    /// Null if the actor names none.
    [[nodiscard]] const ObjectNode* root() const { return root_; }
    [[nodiscard]] bool hasRootLocation() const;

private:
    [[nodiscard]] const ObjectNode* find(const ObjectLine* reference) const;
    [[nodiscard]] Result<Transform> relativeTransformOf(const ObjectNode& component) const;

    const EngineVersion& engine_;
    std::unordered_map<std::string, const ObjectNode*> byName_;
    const ObjectNode* root_ = nullptr;
};

} // namespace luxbench
