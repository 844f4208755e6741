#include "core/formats/ini/engine_ini.h"

#include "core/base/text.h"
#include "core/formats/unreal/object_properties.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <array>

namespace luxbench {
namespace {

/// In rising precedence.
constexpr std::array<std::string_view, 3> settingSections{"[/Script/Engine.RendererSettings]",
                                                          "[SystemSettings]", "[ConsoleVariables]"};

/// The assignments under every heading of this name, so that the last with a key wins.
ObjectNode sectionOf(std::string_view text, std::string_view heading)
{
    ObjectNode section;
    bool isInside = false;
    int number = 0;
    for (std::string_view line : lines(text)) {
        ++number;
        line = trimmed(line.substr(0, std::min(line.find(';'), line.find("//"))));
        const std::size_t equals = line.find('=');
        if (line.starts_with('[')) {
            isInside = startsWithIgnoringCase(line, heading);
        } else if (isInside && equals != std::string_view::npos) {
            const std::size_t start = line.starts_with('+') ? 1 : 0;
            section.lines.push_back({std::string(trimmed(line.substr(start, equals - start))),
                                     unquoted(line.substr(equals + 1)), true, number});
        }
    }
    return section;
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

std::string spelt(bool isOn)
{
    return isOn ? "True" : "False";
}
std::string spelt(double number)
{
    return formatPlain(number);
}
std::string spelt(Stops stops)
{
    return formatPlain(stops.value());
}
std::string spelt(MeteringMode mode)
{
    return formatEngineValue(propertyFor(ExposureField::Method), static_cast<int>(mode));
}
std::string spelt(IntensityUnit unit)
{
    return formatEngineValue(propertyFor(PropertyId::IntensityUnits), static_cast<int>(unit));
}

template <class T>
std::string spelt(const std::optional<T>& value)
{
    return value ? spelt(*value) : std::string();
}

struct IniKey {
    template <class Member, class Parse>
    IniKey(std::string_view key, Member ProjectSettings::* member, Parse parse)
        : name(key), read([member, parse](std::string_view text, ProjectSettings& project) {
              return parse(text).map([&](auto value) { project.*member = value; });
          }),
          spell([member](const ProjectSettings& project) { return spelt(project.*member); })
    {
    }

    std::string_view name;
    std::function<Result<void>(std::string_view, ProjectSettings&)> read;
    std::function<std::string(const ProjectSettings&)> spell;
};

const std::vector<IniKey>& iniKeys()
{
    using Project = ProjectSettings;
    const auto parseStops = [](std::string_view value) {
        return parseNumber(value).map([](double stops) { return Stops(stops); });
    };
    static const std::vector<IniKey> keys{
        {"r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange", &Project::hasExtendedRange,
         parseEngineSwitch},
        {"r.DefaultFeature.AutoExposure", &Project::hasAutoExposure, parseEngineSwitch},
        {"r.DefaultFeature.AutoExposure.Method", &Project::meteringMode,
         enumParser<MeteringMode>(propertyFor(ExposureField::Method), 3)},
        {"r.DefaultFeature.AutoExposure.Bias", &Project::exposureBias, parseStops},
        {"r.DefaultFeature.LightUnits", &Project::defaultUnit,
         enumParser<IntensityUnit>(propertyFor(PropertyId::IntensityUnits), 5)},
        {"r.DefaultFeature.LocalExposure.HighlightContrastScale", &Project::localHighlightContrast,
         parseNumber},
        {"r.DefaultFeature.LocalExposure.ShadowContrastScale", &Project::localShadowContrast, parseNumber},
        {"r.EyeAdaptation.LensAttenuation", &Project::lensAttenuation, parseNumber},
        {"r.EyeAdaptation.CachedLightingPreExposure", &Project::cachedLightingPreExposure, parseNumber},
        {"r.SkylightIntensityMultiplier", &Project::skyIntensityMultiplier, parseNumber},
        {"r.AllowStaticLighting", &Project::allowsStaticLighting, parseEngineSwitch}};
    return keys;
}

void noteColourSpace(const ObjectNode& renderer, Messages& notes)
{
    if (const ObjectLine* space = renderer.line("WorkingColorSpaceChoice");
        space != nullptr && !equalsIgnoringCase(space->value, "sRGB")) {
        notes.push_back(
            translatable(
                "core",
                "The working colour space is %1, but Luxbench computes in sRGB, so tinted lights will differ.")
                .arg(excerpt(space->value)));
    }
}

} // namespace

SourcedSettings::SourcedSettings(const ProjectSettings& settings, const Message& origin) : project(settings)
{
    sources.push_back({"engine", std::string(settings.engine->name), origin});
    for (const IniKey& key : iniKeys()) {
        sources.push_back({std::string(key.name), key.spell(settings), origin});
    }
}

void SourcedSettings::change(const ProjectSettings& settings, const Message& origin)
{
    const SourcedSettings changed(settings, origin);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (sources[index].value != changed.sources[index].value) {
            sources[index] = changed.sources[index];
        }
    }
    project = settings;
}

Result<SourcedSettings> readSourcedIni(std::string_view text, const std::string& name, Messages& notes)
{
    const auto isHeading = [](std::string_view line) { return trimmed(line).starts_with('['); };
    if (!trimmed(text).empty() && std::ranges::none_of(lines(text), isHeading)) {
        return failure(translatable("core", "this is not an ini file: it has no [section]"), 1);
    }
    std::vector<ObjectNode> sections(settingSections.size());
    std::ranges::transform(settingSections, sections.rbegin(),
                           [text](std::string_view heading) { return sectionOf(text, heading); });
    SourcedSettings settings({.hasExtendedRange = false}, translatable("core", "the engine's default"));
    for (std::size_t index = 0; index < iniKeys().size(); ++index) {
        const IniKey& key = iniKeys()[index];
        const auto section = std::ranges::find_if(
            sections, [&key](const ObjectNode& node) { return node.line(key.name) != nullptr; });
        if (section == sections.end()) {
            continue;
        }
        const ObjectLine& line = *section->line(key.name);
        if (const Result<void> read = key.read(line.value, settings.project); !read) {
            return failureOn(line, read.error());
        }
        settings.sources[index + 1] = {std::string(key.name), key.spell(settings.project),
                                       translatable("core", "%1, line %2").arg(name).arg(line.lineNumber)};
    }
    noteColourSpace(sections.back(), notes);
    return settings;
}

Result<ProjectSettings> readEngineIni(std::string_view text, const EngineVersion& engine, Messages& notes)
{
    return readSourcedIni(text, {}, notes).map([&engine](SourcedSettings settings) {
        settings.project.engine = &engine;
        return settings.project;
    });
}

std::vector<std::string> startupLevelsIn(std::string_view text)
{
    const ObjectNode maps = sectionOf(text, "[/Script/EngineSettings.GameMapsSettings]");
    std::vector<std::string> levels{stringOf(maps, "EditorStartupMap"), stringOf(maps, "GameDefaultMap")};
    std::erase(levels, "");
    return levels;
}

} // namespace luxbench
