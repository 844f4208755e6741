#pragma once

#include "core/base/shared.h"
#include "core/engine/atmosphere.h"
#include "core/engine/exposure_settings.h"
#include "core/scene/brush.h"
#include "core/scene/object_node.h"

#include <bitset>
#include <cstdint>
#include <span>
#include <variant>

namespace luxbench {

/// A post-process volume or component.
struct Volume {
    ExposureOverrides overrides;
    bool isEnabled = true;
    bool isUnbound = false;
    double priority = 0.0;
    Centimetres blendRadius{100.0};
    Fraction blendWeight{1.0};
    Shared<Brush> brush; ///< A bounded volume without one holds no point.

    bool operator==(const Volume&) const = default;
};

/// The first five are in the order of LightKind.
enum class ActorKind {
    PointLight,
    SpotLight,
    RectLight,
    DirectionalLight,
    SkyLight,
    SkyAtmosphere,
    PostProcessVolume
};

/// Stays with an actor through edits, undo and saving.
using ActorId = std::uint32_t;

inline constexpr std::size_t mostProperties = 128;

struct Actor {
    ActorId id = 0;
    std::string label;
    std::string folder;
    Transform transform; ///< In the world.
    std::variant<Light, Atmosphere, Volume> body;

    /// The class of the Blueprint or C++ actor that this was a component of; empty for a plain actor.
    std::string ownerClass;
    /// By Property::index: values that sit in that class, where we cannot see them.
    std::bitset<mostProperties> unknown;
    /// All that was read and is not modelled, kept to be written back.
    Shared<ObjectNode> unmodelled;

    bool operator==(const Actor&) const = default;

    [[nodiscard]] ActorKind kind() const;
    // Each is null for an actor of another sort.
    [[nodiscard]] const Light* light() const { return std::get_if<Light>(&body); }
    [[nodiscard]] const Volume* volume() const { return std::get_if<Volume>(&body); }
    Light* light() { return std::get_if<Light>(&body); }
    Volume* volume() { return std::get_if<Volume>(&body); }

    /// A point, spot or rect light.
    [[nodiscard]] bool isLocalLight() const { return light() != nullptr && isLocal(light()->kind); }
};

/// What the engine, our files and the window call a kind of actor.
struct ActorClass {
    ActorKind kind;
    std::string_view key;
    std::string_view displayName;
    std::string_view engineName;
    std::string_view componentClass;
    std::string_view componentName; ///< Must be exact, or a paste leaves the light unchanged.
};

std::span<const ActorClass> actorClasses();
const ActorClass& classOf(ActorKind kind);

/// What a paste starts from, and so what a missing line means.
Actor classDefaultActor(ActorKind kind, const EngineVersion& engine);

} // namespace luxbench
