#include "core/review/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// How much brighter the same view gets on the way in, where auto exposure moves no more than it must.
Stops jumpBetween(const ExposureSettings& outside, const ExposureSettings& inside,
                  const ProjectSettings& project)
{
    const WhitePointRange from = whitePointRange(outside, project);
    const WhitePointRange to = whitePointRange(inside, project);
    const Nits before = std::clamp(to.least, from.least, from.most);
    const Nits after = std::clamp(before, to.least, to.most);
    return stopsOf(exposureScale(after, inside.bias()) / exposureScale(before, outside.bias()));
}

void checkJump(const LevelSurvey& survey, Findings& findings)
{
    const ProjectSettings& project = survey.scene.project;
    for (const ExposureView& view : survey.views) {
        if (view.actor == nullptr || view.actor->volume() == nullptr) {
            continue;
        }
        ExposureLayers around = view.layers;
        std::erase_if(around,
                      [&view](const ExposureLayer& layer) { return layer.source.volume == view.actor->id; });
        const double stops =
            jumpBetween(blended(around, project).settings, view.exposure.settings, project).value();
        if (std::abs(stops) > 2.0) {
            const Message sentence =
                stops > 0.0
                    ? translatable(
                          "core",
                          "Walking in brightens the picture by %1 stops, within a blend radius of %2 cm.")
                    : translatable(
                          "core",
                          "Walking in darkens the picture by %1 stops, within a blend radius of %2 cm.");
            findings.push_back(about(*view.actor,
                                     sentence.arg(std::abs(stops)).arg(view.actor->volume()->blendRadius), {},
                                     std::abs(stops)));
        }
    }
}

} // namespace

Rule rules::exposureJump()
{
    return {"exposure_jump", Severity::Note, translatable("core", "A large jump between volumes"), checkJump};
}

} // namespace luxbench
