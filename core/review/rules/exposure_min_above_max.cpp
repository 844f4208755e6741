#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

void checkMinAboveMax(const LevelSurvey& survey, Findings& findings)
{
    using enum ExposureField;
    const std::string minLabel = labelOf(MinBrightness, survey.scene.project);
    const std::string maxLabel = labelOf(MaxBrightness, survey.scene.project);
    for (const Actor* holder : survey.holders) {
        const auto& [settings, sources] = survey.viewOf(*holder).exposure;
        const ExposureOverrides& own = *holder->overrides();
        const bool setsBoth = own[MinBrightness] && own[MaxBrightness];
        const bool setsOne =
            sources[MinBrightness].volume == holder->id || sources[MaxBrightness].volume == holder->id;
        const double least = setsBoth ? own[MinBrightness].value_or(0.0) : settings[MinBrightness];
        const double most = setsBoth ? own[MaxBrightness].value_or(0.0) : settings[MaxBrightness];
        if (least <= most || !(setsBoth || setsOne) || settings.method() == MeteringMode::Manual) {
            continue;
        }
        if (setsBoth) {
            findings.push_back(
                about(*holder,
                      translatable("core", "%3 %1 is above %4 %2. Max wins, so the exposure is stuck at %2.")
                          .arg(least)
                          .arg(most)
                          .arg(minLabel)
                          .arg(maxLabel),
                      overrideFix(*holder, translatable("core", "Swap the limits"),
                                  {{MinBrightness, most}, {MaxBrightness, least}})));
        } else {
            const double typed = own[MinBrightness].value_or(most);
            findings.push_back(about(
                *holder,
                translatable(
                    "core", "%5 %1 from %2 is above %6 %3 from %4. Max wins, so the exposure is stuck at %3.")
                    .arg(least)
                    .arg(nameOf(sources[MinBrightness], survey.scene))
                    .arg(most)
                    .arg(nameOf(sources[MaxBrightness], survey.scene))
                    .arg(minLabel)
                    .arg(maxLabel),
                overrideFix(*holder, translatable("core", "Set both limits to %1").arg(typed),
                            {{MinBrightness, typed}, {MaxBrightness, typed}})));
        }
    }
}

} // namespace

Rule rules::exposureMinAboveMax()
{
    return {"exposure_min_above_max", Severity::Error,
            translatable("core", "The exposure's Min is above its Max"), checkMinAboveMax};
}

} // namespace luxbench
