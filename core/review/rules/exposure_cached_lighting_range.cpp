#include "core/review/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

// The safe exposures, either side of r.EyeAdaptation.CachedLightingPreExposure.
constexpr double stopsBelow = 12.0;
constexpr double stopsAbove = 8.0;

/// `range` holds every white point that the view is known to take.
void checkCachedRangeOf(const ExposureView& view, const WhitePointRange& range, const Scene& scene,
                        Findings& findings)
{
    const ProjectSettings& project = scene.project;
    const double preExposure = project.cachedLightingPreExposure;
    const double bias = view.exposure.settings.bias().value();
    // Whether the engine counts the compensation is not known, so the exposure must be safe either way.
    const double bright = ev100FromWhitePoint(range.least, project).value() - std::min(bias, 0.0);
    const double dark = ev100FromWhitePoint(range.most, project).value() - std::max(bias, 0.0);
    const double over = bright - (preExposure + stopsAbove);
    const double under = (preExposure - stopsBelow) - dark;
    if (std::max(over, under) <= 0.01) {
        return;
    }
    // With a stop to spare, in steps of four as the engine's own advice for daylight has it.
    const double wanted =
        preExposure + std::copysign(4.0 * std::ceil((std::max(over, under) + 1.0) / 4.0), over - under);
    addWorst(
        findings,
        about(
            sourceOfEv100(view, over < under), scene,
            translatable(
                "core",
                "%1, the exposure is EV100 %2, outside the %3 to %4 that Unreal %5 holds cached lighting for. Lumen and the sky capture will clip.")
                .arg(placeOf(view))
                .arg(over > under ? bright : dark)
                .arg(preExposure - stopsBelow)
                .arg(preExposure + stopsAbove)
                .arg(scene.engine().name),
            {translatable("core",
                          "Set r.EyeAdaptation.CachedLightingPreExposure=%1, here and in DefaultEngine.ini")
                 .arg(wanted),
             [wanted, isRaised = over > under](Scene& edited) {
                 double& value = edited.project.cachedLightingPreExposure;
                 value = isRaised ? std::max(value, wanted) : std::min(value, wanted);
             }},
            std::max(over, under)));
}

void checkCachedLightingRange(const LevelSurvey& survey, Findings& findings)
{
    if (!survey.scene.engine().hasCachedLightingRange) {
        return;
    }
    const ProjectSettings& project = survey.scene.project;
    for (const ExposureView& view : survey.views) {
        checkCachedRangeOf(view, whitePointRange(view.exposure.settings, project), survey.scene, findings);
    }
    for (const MeteredView& metered : survey.metered) {
        const WhitePointRange range = whitePointRange(metered.view.exposure.settings, project);
        const Nits adapted = adaptedWhitePoint(range, metered.luminance);
        // A guessed floor, or unknown light, can make a level seem darker than any view of it.
        const bool mayBeBrighter = survey.missesLight || metered.floorLux;
        checkCachedRangeOf(metered.view, {adapted, mayBeBrighter ? range.most : adapted}, survey.scene,
                           findings);
    }
}

} // namespace

Rule rules::exposureCachedLightingRange()
{
    return {"exposure_cached_lighting_range", Severity::Warning,
            translatable("core", "Exposure is outside the cached lighting range"), checkCachedLightingRange};
}

} // namespace luxbench
