#include "core/formats/ini/engine_ini.h"

#include "core/base/text.h"
#include "core/formats/unreal/object_properties.h"
#include "core/scene/properties/setting.h"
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

/// A choice may be given by its number too.
Result<Value> parseSetting(const Setting& setting, std::string_view text)
{
    for (int index = 0; index < std::ssize(setting.format.choices); ++index) {
        if (text == std::to_string(index)) {
            return index;
        }
    }
    return parseEngineValue(setting.format, text);
}

SettingSource sourceOf(const Setting& setting, const ProjectSettings& project, Message origin)
{
    const Value value = setting.get(project);
    const double* number = std::get_if<double>(&value);
    return {std::string(setting.iniKey),
            number != nullptr                               ? formatPlain(*number)
            : std::holds_alternative<std::monostate>(value) ? std::string()
                                                            : formatEngineValue(setting.format, value),
            std::move(origin)};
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
    for (const Setting& setting : projectSettings()) {
        sources.push_back(sourceOf(setting, settings, origin));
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
    for (std::size_t index = 0; index < projectSettings().size(); ++index) {
        const Setting& setting = projectSettings()[index];
        const auto section = std::ranges::find_if(
            sections, [&setting](const ObjectNode& node) { return node.line(setting.iniKey) != nullptr; });
        if (section == sections.end()) {
            continue;
        }
        const ObjectLine& line = *section->line(setting.iniKey);
        const Result<Value> value = parseSetting(setting, line.value);
        if (!value) {
            return failureOn(line, value.error());
        }
        setting.set(settings.project, *value);
        settings.sources[index + 1] = sourceOf(
            setting, settings.project, translatable("core", "%1, line %2").arg(name).arg(line.lineNumber));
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
