#pragma once

#include "core/exposure/auto_exposure.h"
#include "core/metering/picture.h"

// Auto exposure for a view, where the picture itself is not wanted.
namespace luxbench {

struct ViewExposure {
    MeteredExposure exposure;
    bool seesSurface = false;
};

/// From a picture `width` pixels across. Empty if it was stopped.
std::optional<ViewExposure> meterView(const LightField& field, const View& view,
                                      const ExposureSettings& settings, const ProjectSettings& project,
                                      int width = 64, const SolveOptions& options = {});

/// The same for a camera of `scene`, with the volumes around it and its own settings.
std::optional<ViewExposure> meterCamera(const LightField& field, const Scene& scene, const Actor& camera,
                                        const SolveOptions& options = {});

/// The height that suits a picture of `view` that is `width` pixels across.
int pictureHeightFor(const View& view, int width);

} // namespace luxbench
