#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

void checkLimitsIgnored(const LevelSurvey& survey, Findings& findings)
{
    for (const Actor* holder : survey.holders) {
        const std::vector<ExposureField> ignored =
            ignoredFieldsOf(*holder, {ExposureField::MinBrightness, ExposureField::MaxBrightness}, survey);
        if (ignored.empty()) {
            continue;
        }
        const EffectiveExposure& exposure = survey.viewOf(*holder).exposure;
        findings.push_back(about(
            *holder,
            translatable("core",
                         "It sets %1, but the Manual metering set by %2 ignores that. The exposure is %3")
                .arg(listOf(ignored, *holder->overrides(), survey.scene.project))
                .arg(nameOf(exposure.sources[ExposureField::Method], survey.scene))
                .arg(describeExposure(exposure.settings, survey.scene.project)),
            untickFix(*holder, ignored)));
    }
}

} // namespace

Rule rules::exposureLimitsIgnored()
{
    return {"exposure_limits_ignored", Severity::Warning, translatable("core", "Manual ignores the limits"),
            checkLimitsIgnored};
}

} // namespace luxbench
