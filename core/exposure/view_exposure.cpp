#include "core/exposure/view_exposure.h"

#include "core/exposure/exposure_stack.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

Shot shotOf(const Scene& scene, const View& view, const Actor* camera)
{
    return {
        view,
        (camera != nullptr ? exposureThrough(scene, *camera) : exposureAt(scene, view.location)).settings};
}

std::optional<ViewExposure> meterView(const LightField& field, const View& view,
                                      const ExposureSettings& settings, const ProjectSettings& project,
                                      int width, const SolveOptions& options)
{
    // Noise lowers a geometric mean, so a sampled field needs several passes.
    const std::optional<Picture> picture =
        takePicture(field, view, width, pictureHeightFor(view, width), needsSampling(field) ? 8 : 1, options);
    if (!picture) {
        return std::nullopt;
    }
    return ViewExposure{meterExposure(picture->luminance, settings, project),
                        std::ranges::max(picture->ambientResponse.pixels) > 0.0F};
}

std::optional<ViewExposure> meterCamera(const LightField& field, const Scene& scene, const Actor& camera,
                                        const SolveOptions& options)
{
    const Shot shot = shotOf(scene, viewThrough(camera), &camera);
    return meterView(field, shot.view, shot.settings, scene.project, meteringWidthPixels, options);
}

std::optional<Nits> meterAverage(const LightField& field, const Shot& shot, const ProjectSettings& project,
                                 const std::stop_token& stop)
{
    const std::optional<ViewExposure> seen =
        field.geometry
            ? meterView(field, shot.view, shot.settings, project, meteringWidthPixels, {.stop = stop})
            : std::nullopt;
    return seen && seen->seesSurface ? std::optional(seen->exposure.average) : std::nullopt;
}

int pictureHeightFor(const View& view, int width)
{
    return std::clamp(static_cast<int>(std::lround(width / view.aspectRatio)), 1, mostPictureSide);
}

} // namespace luxbench
