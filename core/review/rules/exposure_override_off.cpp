#include "core/base/text.h"
#include "core/review/rules/rules.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// The members of post-process settings that were read and not modelled, on the actor or a component.
void collectSettings(const ObjectNode& node, ObjectNode& settings)
{
    for (const ObjectLine& line : node.lines) {
        if (equalsIgnoringCase(line.key, "Settings") || equalsIgnoringCase(line.key, "PostProcessSettings")) {
            std::ranges::move(splitStruct(line.value).value_or(std::vector<ObjectLine>()),
                              std::back_inserter(settings.lines));
        }
    }
    for (const ObjectNode& child : node.children) {
        collectSettings(child, settings);
    }
}

/// A default of either range is no one's choice: it is left behind when the project's switch changes.
bool isSomeDefault(ExposureField field, double value, const ProjectSettings& project)
{
    return std::ranges::any_of(
        std::array{engineDefaultExposure(true), engineDefaultExposure(false), volumeDefaultExposure(project)},
        [&](const ExposureSettings& defaults) { return std::abs(defaults[field] - value) < 1e-5; });
}

void checkOverrideOff(const LevelSurvey& survey, Findings& findings)
{
    for (const Actor* holder : survey.holders) {
        ObjectNode settings;
        if (holder->unmodelled) {
            collectSettings(*holder->unmodelled, settings);
        }
        std::vector<ExposureField> fields;
        ExposureOverrides typed;
        std::vector<std::pair<ExposureField, std::optional<double>>> ticked;
        for (const ExposureField field : exposureFields) {
            const Property& property = propertyFor(field);
            const ObjectLine* line = settings.line(property.engineName);
            if (line == nullptr || (*holder->overrides())[field]) {
                continue;
            }
            const Result<double> value = parseEngineValue(property, line->value).map(exposureNumber);
            if (value && !isSomeDefault(field, *value, survey.scene.project)) {
                fields.push_back(field);
                typed[field] = *value;
                ticked.emplace_back(field, *value);
            }
        }
        if (!fields.empty()) {
            findings.push_back(
                about(*holder,
                      translatable("core",
                                   "It holds %1 with the override box unticked, so the engine ignores that.")
                          .arg(listOf(fields, typed, survey.scene.project)),
                      overrideFix(*holder, translatable("core", "Tick the boxes"), std::move(ticked))));
        }
    }
}

} // namespace

Rule rules::exposureOverrideOff()
{
    return {"exposure_override_off", Severity::Note, translatable("core", "A value without its override"),
            checkOverrideOff};
}

} // namespace luxbench
