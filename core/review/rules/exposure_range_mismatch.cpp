#include "core/review/rules/rules.h"

#include <cmath>

namespace luxbench {
namespace {

/// The white point that a limit would give with the project's switch the other way.
Nits asMeant(double limit, ProjectSettings project)
{
    project.hasExtendedRange = !project.hasExtendedRange;
    return whitePointFromLimit(limit, project);
}

/// Whether a fixed exposure suits the level's light (1), would if it were read the other way (-1), or
/// neither.
int lightsVerdict(const Actor& holder, const LevelSurvey& survey)
{
    using enum ExposureField;
    const ProjectSettings& project = survey.scene.project;
    const std::optional<double> limit = (*holder.overrides())[MinBrightness];
    for (const MeteredView& metered : survey.metered) {
        const EffectiveExposure& exposure = metered.view.exposure;
        if (!limit || limit != (*holder.overrides())[MaxBrightness] ||
            exposure.sources[MinBrightness].volume != holder.id) {
            continue;
        }
        const auto stopsOff = [&](Nits whitePoint) {
            return std::abs(stopsOf(metered.luminance.value() *
                                    exposureScale(whitePoint, exposure.settings.bias()) / middleGrey)
                                .value());
        };
        if (stopsOff(whitePointFromLimit(*limit, project)) <= 2.0) {
            return 1;
        }
        // With the range on, a small number that is far too dark is as likely a wrong EV100.
        if (!project.hasExtendedRange && stopsOff(asMeant(*limit, project)) <= 1.5) {
            return -1;
        }
    }
    return 0;
}

bool looksLikeTheOtherUnit(const Actor& holder, const LevelSurvey& survey)
{
    using enum ExposureField;
    const std::optional<double> least = (*holder.overrides())[MinBrightness];
    const std::optional<double> most = (*holder.overrides())[MaxBrightness];
    const ExposureSettings luminances = engineDefaultExposure(false);
    const double highestEv100 = engineDefaultExposure(true)[MaxBrightness];
    const int verdict = lightsVerdict(holder, survey);
    if (survey.scene.project.hasExtendedRange) {
        const bool isOldDefault = std::abs(least.value_or(0.0) - luminances[MinBrightness]) < 1e-6;
        return verdict <= 0 &&
               (isOldDefault || least > highestEv100 || (least > 0.0 && most >= 2.0 * highestEv100));
    }
    const bool isNoLuminance = least.value_or(0.0) < 0.0 || most.value_or(1.0) <= 0.0;
    const bool isDaylightEv100 =
        least > luminances[MaxBrightness] && least <= highestEv100 && most <= highestEv100;
    return isNoLuminance || verdict < 0 || (verdict == 0 && isDaylightEv100);
}

void checkRangeMismatch(const LevelSurvey& survey, Findings& findings)
{
    using enum ExposureField;
    const ProjectSettings& project = survey.scene.project;
    for (const Actor* holder : survey.holders) {
        if (survey.viewOf(*holder).exposure.settings.method() == MeteringMode::Manual ||
            !looksLikeTheOtherUnit(*holder, survey)) {
            continue;
        }
        std::vector<ExposureField> fields;
        std::vector<std::pair<ExposureField, std::optional<double>>> converted;
        for (const ExposureField field : {MinBrightness, MaxBrightness}) {
            if (const std::optional<double> limit = (*holder->overrides())[field]) {
                fields.push_back(field);
                converted.emplace_back(
                    field, limitFromEv100(ev100FromWhitePoint(asMeant(*limit, project), project), project));
            }
        }
        const double first = (*holder->overrides())[fields.front()].value_or(0.0);
        const Message sentence =
            project.hasExtendedRange
                ? translatable(
                      "core",
                      "%1: this looks like cd/m², but the extended range is on, so it is EV100. %2 gives a white point of %3 cd/m², not %4.")
                : translatable(
                      "core",
                      "%1: this looks like EV100, but the extended range is off, so it is cd/m². %2 gives a white point of %3 cd/m², not %4.");
        findings.push_back(
            about(*holder,
                  sentence.arg(listOf(fields, *holder->overrides(), survey.scene.project))
                      .arg(first)
                      .arg(whitePointFromLimit(first, project))
                      .arg(asMeant(first, project)),
                  overrideFix(*holder, translatable("core", "Convert the limits to the project's unit"),
                              std::move(converted))));
    }
}

} // namespace

Rule rules::exposureRangeMismatch()
{
    return {"exposure_range_mismatch", Severity::Error, translatable("core", "Limits in the wrong unit"),
            checkRangeMismatch};
}

} // namespace luxbench
