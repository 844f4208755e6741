// What core/base declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/base/counting.h"
#include "core/base/digit_groups.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/geometry.h"
#include "core/base/grouped_notes.h"
#include "core/base/maths.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/quantity.h"
#include "core/base/result.h"
#include "core/base/shared.h"
#include "core/base/text.h"
#include "core/base/typed_value.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void basePromises()
{
    // core/base/counting.h
    function<std::size_t(std::string_view, char)>(countOf);
    function<int(std::string_view)>(lastLineOf);
    function<Result<void>(std::string_view)>(checkLineCount);

    // core/base/digit_groups.h
    ENUMERATORS(DigitGroups, Commas, Spaces);
    function<void(DigitGroups)>(useDigitGroups);
    function<const char*()>(digitGroupMark);

    // core/base/encoding.h
    function<Result<std::string>(std::string_view)>(decodeText);
    function<std::optional<std::size_t>(std::string_view)>(lowByteOfUtf16);

    // core/base/files.h
    constant<std::size_t>(mostFileBytes);
    function<std::filesystem::path(std::string_view)>(toPath);
    function<std::string(std::string_view)>(extensionOf);
    function<Result<std::string>(std::istream&)>(readBytes);
    function<Result<std::string>(const std::string&)>(readFile);
    function<Result<void>(const std::string&, std::string_view)>(writeFileAtomically);

    // core/base/geometry.h
    static_assert(std::same_as<Vec3, Eigen::Vector3d>);
    static_assert(std::same_as<Vec2, Eigen::Vector2d>);
    static_assert(std::same_as<Matrix3, Eigen::Matrix3d>);
    AGGREGATE(Rotator, FIELD(pitch, Degrees), FIELD(yaw, Degrees), FIELD(roll, Degrees));
    static_assert(std::equality_comparable<Rotator>);
    AGGREGATE(Transform, FIELD(location, Vec3), FIELD(rotation, Rotator), FIELD(scale, Vec3));
    static_assert(std::equality_comparable<Transform>);
    function<Matrix3(const Rotator&)>(axesOf);
    function<Rotator(const Matrix3&)>(rotatorOf);
    function<Vec3(const Rotator&)>(forwardOf);
    function<Rotator(const Rotator&, const Vec3&)>(aimedAlong);
    function<Vec3(const Transform&, const Vec3&)>(transformPoint);
    function<Transform(const Transform&, const Transform&)>(compose);

    // core/base/grouped_notes.h
    constructor<GroupedNotes>();
    method<void(std::string_view, const Message&)>(&GroupedNotes::add);
    method<Messages() const>(&GroupedNotes::sentences);

    // core/base/maths.h
    constant<double>(pi);
    function<double(double)>(square);
    function<double(double)>(saturate);
    function<double(Degrees)>(toRadians);
    function<Degrees(double)>(fromRadians);

    // core/base/message.h
    static_assert(
        std::same_as<Message::Translator, std::function<std::string(const char*, const std::string&)>>);
    constructor<Message>();
    constructor<Message, const char*, std::string>();
    function<Message(std::string)>(Message::verbatim);
    method<Message(Message) const, Message>(&Message::arg);
    method<Message(std::string_view) const, Message>(&Message::arg);
    method<Message(double) const, Message>(&Message::arg);
    method<bool() const>(&Message::isEmpty);
    method<std::string() const>(&Message::english);
    method<std::string(const Message::Translator&) const>(&Message::render);
    static_assert(std::same_as<Messages, std::vector<Message>>);
    function<Message(const char*, const char*)>(translatable);
    function<void(Messages&, const Messages&)>(append);
    function<Message(const std::vector<std::string>&)>(shortList);

    // core/base/numbers.h
    constant<double>(largestNumber);
    function<Result<double>(std::string_view)>(parseNumber);
    function<Result<double>(std::string_view)>(parseTypedNumber);
    function<std::string(double)>(formatReadable);
    function<std::string(double)>(formatSigned);
    function<std::string(double, int)>(formatPlain);
    CALLABLE_WITH(formatPlain, double);
    function<std::string(double)>(formatForEngine);

    // core/base/quantity.h
    quantity<Centimetres>();
    quantity<Kilometres>();
    quantity<Degrees>();
    quantity<Kelvin>();
    quantity<Candelas>();
    quantity<Lumens>();
    quantity<Lux>();
    quantity<Nits>();
    quantity<Ev100>();
    quantity<Stops>();
    quantity<Fraction>();
    constant<double>(centimetresPerMetre);
    constant<double>(squareCentimetresPerSquareMetre);

    // core/base/result.h
    AGGREGATE(Error, FIELD(cause, Message), FIELD(line, int), FIELD(file, std::string));
    method<Message() const>(&Error::message);
    function<tl::unexpected<Error>(Message, int, std::string)>(failure);
    CALLABLE_WITH(failure, Message);

    // core/base/text.h
    function<std::string_view(std::string_view)>(trimmed);
    function<std::string(std::string_view)>(lowerCase);
    function<bool(std::string_view, std::string_view)>(equalsIgnoringCase);
    function<bool(std::string_view, std::string_view)>(startsWithIgnoringCase);
    function<std::string(std::string, std::string_view, std::string_view)>(replaced);
    function<std::vector<std::string_view>(std::string_view, char)>(split);
    function<std::vector<std::string_view>(std::string_view)>(words);
    function<std::vector<std::string_view>(std::string_view)>(lines);
    function<bool(char)>(isControlCharacter);
    function<bool(char)>(isNameCharacter);
    function<std::string(std::string_view)>(excerpt);

    // core/base/typed_value.h
    ENUMERATORS(StopEffect, None, Doubles, AddsOne, OpensAperture, SlowsShutter);
    AGGREGATE(TypedField, FIELD(unit, std::string), FIELD(current, std::optional<double>),
              FIELD(stopEffect, StopEffect),
              FIELD(convert, std::function<std::optional<Result<double>>(double, std::string_view)>));
    function<StopEffect(std::string_view)>(stopEffectOf);
    function<Result<double>(std::string_view, const TypedField&)>(parseTypedValue);
}

} // namespace luxbench::test::released
