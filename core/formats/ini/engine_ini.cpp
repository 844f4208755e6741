#include "core/formats/ini/engine_ini.h"

#include "core/base/text.h"
#include "core/formats/unreal/object_properties.h"
#include "core/formats/unreal/value_text.h"

#include <algorithm>
#include <array>

namespace luxbench {
namespace {

/// In rising precedence.
constexpr std::array<std::string_view, 3> settingSections{"[/Script/Engine.RendererSettings]",
                                                          "[SystemSettings]", "[ConsoleVariables]"};

/// The assignments that count, so that the last with a key wins.
Result<ObjectNode> collectSettings(std::string_view text)
{
    std::array<std::vector<ObjectLine>, settingSections.size() + 1> bySection;
    std::optional<std::size_t> section;
    int number = 0;
    for (std::string_view line : lines(text)) {
        ++number;
        line = trimmed(line.substr(0, std::min(line.find(';'), line.find("//"))));
        const std::size_t equals = line.find('=');
        if (line.starts_with('[')) {
            const auto* known = std::ranges::find_if(settingSections, [line](std::string_view name) {
                return startsWithIgnoringCase(line, name);
            });
            section = static_cast<std::size_t>(known - settingSections.begin());
        } else if (section && equals != std::string_view::npos) {
            const std::size_t start = line.starts_with('+') ? 1 : 0;
            bySection.at(*section).push_back({std::string(trimmed(line.substr(start, equals - start))),
                                              unquoted(line.substr(equals + 1)), true, number});
        }
    }
    if (!section && !trimmed(text).empty()) {
        return failure(translatable("core", "this is not an ini file: it has no [section]"), 1);
    }
    ObjectNode settings;
    for (std::size_t index = 0; index < settingSections.size(); ++index) {
        std::ranges::move(bySection.at(index), std::back_inserter(settings.lines));
    }
    return settings;
}

/// One of the first `count` values of an enum, by its number or its name.
template <class Enum>
auto enumParser(const Property& property, int count)
{
    return [&property, count](std::string_view text) -> Result<Enum> {
        for (int index = 0; index < count; ++index) {
            if (text == std::to_string(index)) {
                return static_cast<Enum>(index);
            }
        }
        return parseEngineValue(property, text).map([](const Value& value) {
            return static_cast<Enum>(std::get<int>(value));
        });
    };
}

} // namespace

Result<ProjectSettings> readEngineIni(std::string_view text, const EngineVersion& engine, Messages& notes)
{
    const Result<ObjectNode> settings = collectSettings(text);
    if (!settings) {
        return failure(settings);
    }
    ProjectSettings project{.engine = &engine, .hasExtendedRange = false};
    std::optional<Error> problem;
    const auto read = [&](std::string_view key, auto parse, auto& target) {
        if (const ObjectLine* line = settings->line(key)) {
            if (const auto value = parse(line->value)) {
                target = *value;
            } else if (!problem) {
                problem = failureOn(*line, value.error()).value();
            }
        }
    };
    const auto parseStops = [](std::string_view value) {
        return parseNumber(value).map([](double stops) { return Stops(stops); });
    };
    read("r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange", parseEngineSwitch,
         project.hasExtendedRange);
    read("r.DefaultFeature.AutoExposure", parseEngineSwitch, project.hasAutoExposure);
    read("r.DefaultFeature.AutoExposure.Method",
         enumParser<MeteringMode>(propertyFor(ExposureField::Method), 3), project.meteringMode);
    read("r.DefaultFeature.AutoExposure.Bias", parseStops, project.exposureBias);
    read("r.DefaultFeature.LightUnits", enumParser<IntensityUnit>(propertyFor("intensity_units"), 5),
         project.defaultUnit);
    read("r.EyeAdaptation.LensAttenuation", parseNumber, project.lensAttenuation);
    read("r.SkylightIntensityMultiplier", parseNumber, project.skyIntensityMultiplier);
    if (problem) {
        return tl::unexpected(*problem);
    }
    if (const ObjectLine* space = settings->line("WorkingColorSpaceChoice");
        space != nullptr && !equalsIgnoringCase(space->value, "sRGB")) {
        notes.push_back(
            translatable(
                "core",
                "The working colour space is %1, but Luxbench computes in sRGB, so tinted lights will differ.")
                .arg(excerpt(space->value)));
    }
    return project;
}

} // namespace luxbench
