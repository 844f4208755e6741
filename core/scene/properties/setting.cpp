#include "core/scene/properties/setting.h"

#include "core/engine/exposure_settings.h"

#include <algorithm>

namespace luxbench {
namespace {

/// How a member of ProjectSettings is held in a Value.
template <class Member>
struct Held {
    using Type = std::conditional_t<std::is_enum_v<Member>, int, Member>;
    static Value put(Member member) { return static_cast<Type>(member); }
    static Member take(const Value& value) { return static_cast<Member>(std::get<Type>(value)); }
};

template <>
struct Held<Stops> {
    using Type = double;
    static Value put(Stops stops) { return stops.value(); }
    static Stops take(const Value& value) { return Stops(std::get<double>(value)); }
};

template <class Member>
struct Held<std::optional<Member>> {
    using Type = Held<Member>::Type;
    static Value put(const std::optional<Member>& member)
    {
        return member ? Held<Member>::put(*member) : Value();
    }
    static std::optional<Member> take(const Value& value)
    {
        return std::holds_alternative<std::monostate>(value) ? std::nullopt
                                                             : std::optional(Held<Member>::take(value));
    }
};

class SettingRow {
public:
    template <class Member>
    SettingRow(std::string_view key, std::string_view iniKey, Message label, Member ProjectSettings::* member)
        : row_{key, iniKey, std::move(label)}
    {
        row_.format.type =
            std::is_same_v<typename Held<Member>::Type, bool> ? ValueType::Switch : ValueType::Number;
        row_.format.range = {-1e6, 1e6};
        row_.get = [member](const ProjectSettings& project) { return Held<Member>::put(project.*member); };
        row_.set = [member](ProjectSettings& project, const Value& value) {
            project.*member = Held<Member>::take(value);
        };
    }

    SettingRow& choosingAs(const Property& property)
    {
        row_.format = property;
        return *this;
    }
    SettingRow& otherwise(std::function<Value(const ProjectSettings&)> fallback)
    {
        row_.fallback = std::move(fallback);
        return *this;
    }
    Setting leavingLightAlone()
    {
        row_.changesLight = false;
        return row_;
    }
    [[nodiscard]] Setting row() const { return row_; }

private:
    Setting row_;
};

std::vector<Setting> makeSettings()
{
    using Project = ProjectSettings;
    using Row = SettingRow;
    const auto one = [](const Project&) { return 1.0; };
    return {
        Row("extended_range", "r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange",
            translatable("core", "Extended range"), &Project::hasExtendedRange)
            .leavingLightAlone(),
        Row("auto_exposure", "r.DefaultFeature.AutoExposure", translatable("core", "Auto exposure"),
            &Project::hasAutoExposure)
            .leavingLightAlone(),
        Row("auto_exposure_method", "r.DefaultFeature.AutoExposure.Method",
            translatable("core", "Default metering mode"), &Project::meteringMode)
            .choosingAs(propertyFor(ExposureField::Method))
            .otherwise([](const Project&) { return static_cast<int>(MeteringMode::Histogram); })
            .leavingLightAlone(),
        Row("auto_exposure_bias", "r.DefaultFeature.AutoExposure.Bias",
            translatable("core", "Default exposure compensation"), &Project::exposureBias)
            .otherwise([](const Project& project) { return volumeDefaultExposure(project).bias().value(); })
            .leavingLightAlone(),
        Row("default_units", "r.DefaultFeature.LightUnits", translatable("core", "Unit for new lights"),
            &Project::defaultUnit)
            .choosingAs(propertyFor(PropertyId::IntensityUnits))
            .leavingLightAlone(),
        Row("local_exposure_highlight_contrast", "r.DefaultFeature.LocalExposure.HighlightContrastScale",
            translatable("core", "Default highlight contrast"), &Project::localHighlightContrast)
            .otherwise(one)
            .leavingLightAlone(),
        Row("local_exposure_shadow_contrast", "r.DefaultFeature.LocalExposure.ShadowContrastScale",
            translatable("core", "Default shadow contrast"), &Project::localShadowContrast)
            .otherwise(one)
            .leavingLightAlone(),
        Row("lens_attenuation", "r.EyeAdaptation.LensAttenuation", translatable("core", "Lens attenuation"),
            &Project::lensAttenuation)
            .leavingLightAlone(),
        Row("cached_lighting_pre_exposure", "r.EyeAdaptation.CachedLightingPreExposure",
            translatable("core", "Cached lighting pre-exposure"), &Project::cachedLightingPreExposure)
            .leavingLightAlone(),
        Row("sky_intensity_multiplier", "r.SkylightIntensityMultiplier",
            translatable("core", "Sky intensity multiplier"), &Project::skyIntensityMultiplier)
            .row(),
        Row("allow_static_lighting", "r.AllowStaticLighting", translatable("core", "Allow static lighting"),
            &Project::allowsStaticLighting)
            .leavingLightAlone(),
        Row("exposure_offset", "r.ExposureOffset", translatable("core", "Exposure offset"),
            &Project::exposureOffset)
            .otherwise([](const Project&) { return 0.0; })
            .leavingLightAlone(),
        Row("method_override", "r.EyeAdaptation.MethodOverride", translatable("core", "Forced metering mode"),
            &Project::methodOverride)
            .otherwise([](const Project&) { return -1.0; })
            .leavingLightAlone(),
        Row("eye_adaptation_quality", "r.EyeAdaptationQuality",
            translatable("core", "Eye adaptation quality"), &Project::adaptationQuality)
            .otherwise([](const Project&) { return 2.0; })
            .leavingLightAlone(),
        Row("forward_shading", "r.ForwardShading", translatable("core", "Forward shading"),
            &Project::usesForwardShading)
            .otherwise([](const Project&) { return false; })
            .row()};
}

} // namespace

Value Setting::valueThatApplies(const ProjectSettings& project) const
{
    const Value value = get(project);
    return std::holds_alternative<std::monostate>(value) ? fallback(project) : value;
}

std::span<const Setting> projectSettings()
{
    static const std::vector<Setting> rows = makeSettings();
    return rows;
}

bool giveSameLight(const ProjectSettings& a, const ProjectSettings& b)
{
    return a.engine == b.engine && std::ranges::all_of(projectSettings(), [&](const Setting& setting) {
               return !setting.changesLight || setting.get(a) == setting.get(b);
           });
}

} // namespace luxbench
