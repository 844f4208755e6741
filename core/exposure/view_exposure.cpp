#include "core/exposure/view_exposure.h"

#include "core/exposure/exposure_stack.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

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
    return meterView(field, viewThrough(camera), exposureThrough(scene, camera).settings, scene.project, 64,
                     options);
}

int pictureHeightFor(const View& view, int width)
{
    return std::clamp(static_cast<int>(std::lround(width / view.aspectRatio)), 1, mostPictureSide);
}

} // namespace luxbench
