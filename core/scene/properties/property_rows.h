#pragma once

#include "core/scene/properties/property.h"

#include <deque>

// The tools that the *_properties.cpp files fill the property table with.
namespace luxbench {

template <class... Kinds>
constexpr unsigned kindsOf(Kinds... kinds)
{
    return ((1U << static_cast<unsigned>(kinds)) | ...);
}

inline constexpr unsigned cameraKinds =
    kindsOf(ActorKind::CineCamera, ActorKind::Camera, ActorKind::SceneCapture);

/// The top of a range in which artists type a row of nines for "no limit". Its square still fits a float.
inline constexpr double asGoodAsEndless = 1e18;

/// How a member of type T travels as a Value.
template <class T>
struct Stored {
    static constexpr ValueType type = std::is_same_v<T, bool>          ? ValueType::Switch
                                      : std::is_same_v<T, Vec3>        ? ValueType::Triple
                                      : std::is_same_v<T, std::string> ? ValueType::Asset
                                                                       : ValueType::Number;
    static Value wrap(const T& member) { return member; }
    static T unwrap(const Value& value) { return std::get<T>(value); }
};

template <class Tag>
struct Stored<Quantity<Tag>> {
    static constexpr ValueType type = ValueType::Number;
    static Value wrap(Quantity<Tag> member) { return member.value(); }
    static Quantity<Tag> unwrap(const Value& value) { return Quantity<Tag>(std::get<double>(value)); }
};

template <class T>
    requires std::is_enum_v<T>
struct Stored<T> {
    static constexpr ValueType type = ValueType::Choice;
    static Value wrap(T member) { return static_cast<int>(member); }
    static T unwrap(const Value& value) { return static_cast<T>(std::get<int>(value)); }
};

template <>
struct Stored<Srgb8> {
    static constexpr ValueType type = ValueType::Colour;
    static Value wrap(Srgb8 colour) { return Vec3(colour.red, colour.green, colour.blue); }
    static Srgb8 unwrap(const Value& value)
    {
        const auto bytes =
            std::get<Vec3>(value).array().round().max(0.0).min(255.0).cast<std::uint8_t>().eval();
        return {bytes[0], bytes[1], bytes[2]};
    }
};

template <>
struct Stored<Rotator> {
    static constexpr ValueType type = ValueType::Triple;
    static Value wrap(const Rotator& turn)
    {
        return Vec3(turn.pitch.value(), turn.yaw.value(), turn.roll.value());
    }
    static Rotator unwrap(const Value& value)
    {
        const Vec3& angles = std::get<Vec3>(value);
        return {Degrees(angles[0]), Degrees(angles[1]), Degrees(angles[2])};
    }
};

/// Fills in the optional columns of one row.
class PropertyRow {
public:
    explicit PropertyRow(Property& property) : property_(property) {}

    PropertyRow as(PropertyId id) { return with(&Property::id, id); }
    PropertyRow help(Message text) { return with(&Property::help, std::move(text)); }
    PropertyRow only(unsigned kinds) { return with(&Property::kinds, kinds); }
    PropertyRow home(Home home) { return with(&Property::home, home); }
    PropertyRow within(std::string_view structName) { return with(&Property::within, structName); }
    PropertyRow unit(std::string_view symbol) { return with(&Property::unit, symbol); }
    PropertyRow range(double least, double most = largestNumber)
    {
        return with(&Property::range, Range{least, most});
    }
    PropertyRow members(std::array<std::string_view, 3> names) { return with(&Property::members, names); }
    PropertyRow advanced() { return with(&Property::category, Category::Advanced); }
    PropertyRow alwaysWritten() { return with(&Property::isAlwaysWritten, true); }
    PropertyRow when(decltype(Property::condition) test)
    {
        return with(&Property::condition, std::move(test));
    }
    PropertyRow asSwitch() { return with(&Property::type, ValueType::Switch); }
    PropertyRow choices(std::vector<Choice> choices)
    {
        return with(&Property::choices, std::move(choices)).with(&Property::type, ValueType::Choice);
    }

private:
    template <class T>
    PropertyRow with(T Property::* column, T value)
    {
        property_.*column = std::move(value);
        return *this;
    }

    Property& property_;
};

class PropertyRows {
public:
    /// Sets the columns that the next rows start with.
    void section(Category category, unsigned kinds, Home home = Home::Component);

    template <class Part, class T>
    PropertyRow add(T Part::* member, std::string_view key, std::string_view engineName,
                    std::string_view label)
    {
        Property& row = start(key, engineName, label);
        row.type = Stored<T>::type;
        row.get = [member](const Actor& actor) { return Stored<T>::wrap(partOf<Part>(actor).*member); };
        row.set = [member](Actor& actor, const Value& value) {
            partOf<Part>(actor).*member = Stored<T>::unwrap(value);
        };
        return PropertyRow(row);
    }
    PropertyRow add(ExposureField field, std::string_view key, std::string_view engineName,
                    std::string_view label);

    std::vector<Property> finish() &&;

private:
    template <class Part, class AnyActor>
    static auto& partOf(AnyActor& actor)
    {
        if constexpr (std::is_same_v<Part, Transform>) {
            return actor.transform;
        } else {
            return std::get<Part>(actor.body);
        }
    }

    Property& start(std::string_view key, std::string_view engineName, std::string_view label);

    Property section_;
    std::deque<Property> rows_;
};

template <class Primitive>
void addChannelRows(PropertyRows& rows, const std::array<std::string_view, 3>& keys)
{
    const Message help = translatable(
        "core",
        "A light reaches a shape, and is blocked by it, only if they share a channel. Meters are on channel 0.");
    rows.add(&Primitive::isOnChannel0, keys[0], "bChannel0", "Lighting Channel 0")
        .within("LightingChannels")
        .help(help);
    rows.add(&Primitive::isOnChannel1, keys[1], "bChannel1", "Lighting Channel 1")
        .within("LightingChannels")
        .help(help);
    rows.add(&Primitive::isOnChannel2, keys[2], "bChannel2", "Lighting Channel 2")
        .within("LightingChannels")
        .help(help);
}

void addTransformRows(PropertyRows& rows);
void addLightRows(PropertyRows& rows);
void addAtmosphereRows(PropertyRows& rows);
void addVolumeRows(PropertyRows& rows);
void addCameraRows(PropertyRows& rows);
void addShapeAndRoomRows(PropertyRows& rows);
void addMeterRows(PropertyRows& rows);

} // namespace luxbench
