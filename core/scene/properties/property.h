#pragma once

#include "core/base/numbers.h"
#include "core/scene/actor.h"
#include "core/scene/properties/property_id.h"

#include <array>
#include <functional>

namespace luxbench {

enum class ValueType { Switch, Number, Choice, Triple, Colour, Asset };

/// A choice is its index, and a colour its R, G and B bytes. An exposure field that is not overridden is
/// empty.
using Value = std::variant<std::monostate, bool, double, int, Vec3, std::string>;

/// The heading that a property stands under in Details.
enum class Category {
    Transform,
    Light,
    Atmosphere,
    Exposure,
    VolumeSettings,
    Advanced,
    Camera,
    Shape,
    Meter
};

/// Where the engine keeps a property.
enum class Home { Component, Actor, Settings, NotInEngine };

struct Choice {
    std::string_view engineName;
    std::string_view label;
};

/// What may be typed. Files can hold more, up to value_limits.h, and the formulas clamp as the engine does.
struct Range {
    double least = -largestNumber;
    double most = largestNumber;
};

/// One row of the table that drives the project file, T3D and the Details panel.
struct Property {
    std::string_view key; ///< In project files.
    std::string_view engineName;
    std::string_view label; ///< As the editor shows it, and so never translated.
    Message help;

    std::size_t index = 0;
    unsigned kinds = 0; ///< One bit for each ActorKind.
    Category category = Category::Light;
    Home home = Home::Component;
    ValueType type = ValueType::Number;
    std::string_view unit;
    Range range;
    std::vector<Choice> choices;
    std::array<std::string_view, 3> members{"X", "Y", "Z"};
    std::optional<ExposureField> exposureField;
    bool isAlwaysWritten = false;
    std::function<bool(const Actor&, const EngineVersion&)> condition;

    /// Plain stores, for an actor that `belongsTo` accepts. The editor's side effects are in edits.h.
    std::function<Value(const Actor&)> get;
    std::function<void(Actor&, const Value&)> set;

    std::string_view within; ///< The engine's struct that it is a member of, such as LightingChannels.
    PropertyId id = PropertyId::None;

    [[nodiscard]] bool belongsTo(ActorKind kind) const
    {
        return (kinds >> static_cast<unsigned>(kind) & 1U) != 0;
    }
    /// Whether it has any effect on this actor, in this engine.
    [[nodiscard]] bool appliesTo(const Actor& actor, const EngineVersion& engine) const;
    [[nodiscard]] bool isUnknownOn(const Actor& actor) const { return actor.unknown[index]; }
    [[nodiscard]] std::string_view engineNameIn(const EngineVersion& engine) const;
};

/// In the order of the Details panel.
std::span<const Property> properties();

/// Keys are unique. Null if there is none.
const Property* findProperty(std::string_view key);
/// Throws if there is none. Code names a property by its handle, which the compiler checks.
const Property& propertyFor(std::string_view key);
const Property& propertyFor(PropertyId id);
const Property& propertyFor(ExposureField field);

/// Exposure fields are numbers to the maths, and switches or choices to everything else.
Value exposureValue(const Property& property, double number);
double exposureNumber(const Value& value);

/// The stored value; for an exposure field that is not overridden, the one that the editor would show.
Value shownValue(const Property& property, const Actor& actor, const ProjectSettings& project);

} // namespace luxbench
