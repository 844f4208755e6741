#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

void checkCameraIgnored(const LevelSurvey& survey, Findings& findings)
{
    for (const Actor* holder : survey.holders) {
        // Not the aperture, which also sets the depth of field.
        const std::vector<ExposureField> ignored =
            ignoredFieldsOf(*holder, {ExposureField::ShutterSpeed, ExposureField::Iso}, survey);
        if (!ignored.empty()) {
            findings.push_back(
                about(*holder,
                      translatable("core", "It sets %1, which does not change the exposure. %2.")
                          .arg(listOf(ignored, *holder->overrides(), survey.scene.project))
                          .arg(whyIgnored(ignored.front(), survey.viewOf(*holder).exposure.settings)),
                      untickFix(*holder, ignored)));
        }
    }
}

} // namespace

Rule rules::exposureCameraIgnored()
{
    return {"exposure_camera_ignored", Severity::Note, translatable("core", "Camera settings outside Manual"),
            checkCameraIgnored};
}

} // namespace luxbench
