#pragma once

#include "core/base/shared.h"
#include "core/engine/atmosphere.h"
#include "core/engine/camera.h"
#include "core/engine/object_node.h"
#include "core/scene/geometry/brush.h"
#include "core/scene/meter.h"
#include "core/scene/shape.h"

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
    Shared<Brush> brush;     ///< A bounded volume without one holds no point.
    Shared<Curve> biasCurve; ///< What its compensation curve's asset holds.

    bool operator==(const Volume&) const = default;
};

/// Lights, cameras and meters are in the order of LightKind, CameraKind and MeterKind.
enum class ActorKind {
    PointLight,
    SpotLight,
    RectLight,
    DirectionalLight,
    SkyLight,
    SkyAtmosphere,
    PostProcessVolume,
    CineCamera,
    Camera,
    SceneCapture,
    Shape,
    Room,
    Meter,
    Path,
    Zone
};

/// Stays with an actor through edits, undo and saving.
using ActorId = std::uint32_t;

inline constexpr std::size_t mostProperties = 192;

using ActorBody = std::variant<Light, Atmosphere, Volume, Camera, Shape, Room, Meter>;

/// The editor's object that an actor was read from, and what it held then. A script that updates the level
/// in place finds the object by this, and sets only what differs.
struct Origin {
    std::string level; ///< Its package, such as /Game/Maps/Hall; empty where the text did not say.
    std::string actorName;
    std::string actorLabel;
    std::string componentName; ///< Empty for the main component of a plain actor.
    Transform transform;
    ActorBody body;
    std::bitset<mostProperties> unknown;
    /// Where its Blueprint was read: the unit there, and whether the intensity still comes from there.
    std::optional<IntensityUnit> blueprintUnit;
    bool inheritsIntensity = false;
    /// The level instances above it, which tell two placements of one level apart. Empty at the top.
    std::string placement;
    /// By Property::index: what its Blueprint's construction script sets.
    std::bitset<mostProperties> scripted;

    bool operator==(const Origin&) const = default;
};

struct Actor {
    ActorId id = 0;
    std::string label;
    std::string folder;
    Transform transform; ///< In the world.
    ActorBody body;

    /// The class of the Blueprint or C++ actor that this was a component of; empty for a plain actor.
    std::string ownerClass;
    /// By Property::index: values that sit in that class, where we cannot see them.
    std::bitset<mostProperties> unknown;
    /// All that was read and is not modelled, kept to be written back.
    Shared<ObjectNode> unmodelled;
    Shared<Origin> origin; ///< Empty for an actor that was made here.
    ActorId parent = 0;    ///< What it moves with; 0 for nothing.

    bool operator==(const Actor&) const = default;

    [[nodiscard]] ActorKind kind() const;
    // Each is null for an actor of another sort.
    [[nodiscard]] const Light* light() const { return std::get_if<Light>(&body); }
    [[nodiscard]] const Volume* volume() const { return std::get_if<Volume>(&body); }
    Light* light() { return std::get_if<Light>(&body); }
    Volume* volume() { return std::get_if<Volume>(&body); }
    [[nodiscard]] const Camera* camera() const { return std::get_if<Camera>(&body); }
    Camera* camera() { return std::get_if<Camera>(&body); }
    [[nodiscard]] const Shape* shape() const { return std::get_if<Shape>(&body); }
    Shape* shape() { return std::get_if<Shape>(&body); }
    [[nodiscard]] const Room* room() const { return std::get_if<Room>(&body); }
    Room* room() { return std::get_if<Room>(&body); }
    [[nodiscard]] const Meter* meter() const { return std::get_if<Meter>(&body); }
    Meter* meter() { return std::get_if<Meter>(&body); }
    /// The post-process settings of a volume or a camera.
    [[nodiscard]] const ExposureOverrides* overrides() const;
    ExposureOverrides* overrides();

    /// A point, spot or rect light.
    [[nodiscard]] bool isLocalLight() const { return light() != nullptr && isLocal(light()->kind); }
};

/// What the engine, our files and the window call a kind of actor.
struct ActorClass {
    ActorKind kind;
    std::string_view key;
    std::string_view displayName;
    std::string_view engineName; ///< Empty where the engine has no such actor, or we never write one.
    std::string_view componentClass;
    std::string_view componentName; ///< Must be exact, or a paste leaves the light unchanged.
    std::string_view module = "Engine";
};

std::span<const ActorClass> actorClasses();
const ActorClass& classOf(ActorKind kind);

/// What a paste starts from, and so what a missing line means.
Actor classDefaultActor(ActorKind kind, const EngineVersion& engine);

/// The actor as it was read from the editor. It must have an origin.
Actor asRead(const Actor& actor);

} // namespace luxbench
