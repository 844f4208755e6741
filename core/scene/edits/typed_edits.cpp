#include "core/scene/edits/typed_edits.h"

#include "core/engine/units.h"

namespace luxbench {
namespace {

TypedField intensityField(const Actor& actor, const EngineVersion& engine)
{
    const Light& light = *actor.light();
    TypedField field{.unit = light.kind == LightKind::Directional ? "lx" : "",
                     .stopEffect =
                         light.unit == IntensityUnit::Ev ? StopEffect::AddsOne : StopEffect::Doubles};
    if (!isLocal(light.kind) || propertyFor(PropertyId::IntensityUnits).isUnknownOn(actor)) {
        return field;
    }
    field.convert = [&light, &engine](double amount, std::string_view name) -> std::optional<Result<double>> {
        const std::optional<IntensityUnit> unit = findUnit(name);
        if (!unit) {
            return std::nullopt;
        }
        Light typed = light;
        typed.intensity = amount;
        typed.unit = *unit;
        typed.usesIesIntensity = false;
        return *unit == light.unit ? amount
                                   : convertedTo(typed, light.unit, engine).map([](const Light& own) {
                                         return own.intensity;
                                     });
    };
    return field;
}

} // namespace

StopEffect stopEffectOf(const Property& property, const ProjectSettings& project)
{
    const std::optional<ExposureField> field = property.exposureField;
    if (field == ExposureField::MinBrightness || field == ExposureField::MaxBrightness) {
        return project.hasExtendedRange ? StopEffect::AddsOne : StopEffect::Doubles;
    }
    if (field == ExposureField::Aperture || property.id == PropertyId::CurrentAperture) {
        return StopEffect::OpensAperture;
    }
    if (field == ExposureField::Iso || property.id == PropertyId::IesBrightnessScale) {
        return StopEffect::Doubles;
    }
    return field == ExposureField::Bias           ? StopEffect::AddsOne
           : field == ExposureField::ShutterSpeed ? StopEffect::SlowsShutter
                                                  : stopEffectOf(property.unit);
}

Result<double> typedValueFor(const Actor& actor, const Property& property, std::string_view text,
                             const ProjectSettings& project)
{
    TypedField field =
        property.id == PropertyId::Intensity
            ? intensityField(actor, *project.engine)
            : TypedField{.unit = std::string(property.unit), .stopEffect = stopEffectOf(property, project)};
    if (!property.isUnknownOn(actor)) {
        field.current = std::get<double>(shownValue(property, actor, project));
    }
    return parseTypedValue(text, field);
}

} // namespace luxbench
