#pragma once

#include "core/exposure/auto_exposure.h"
#include "core/metering/picture.h"

#include <optional>
#include <stop_token>

// Auto exposure for a view, where the picture itself is not wanted.
namespace luxbench {

inline constexpr int meteringWidthPixels = 64;

/// What a camera looks at, and the settings that expose it.
struct Shot {
    View view;
    ExposureSettings settings;
};

/// With the volumes around the camera and its own settings; with no camera, the volumes around the view.
Shot shotOf(const Scene& scene, const View& view, const Actor* camera);

struct ViewExposure {
    MeteredExposure exposure;
    bool seesSurface = false;
};

/// From a picture `width` pixels across. Empty if it was stopped.
std::optional<ViewExposure> meterView(const LightField& field, const View& view,
                                      const ExposureSettings& settings, const ProjectSettings& project,
                                      int width = meteringWidthPixels, const SolveOptions& options = {});

/// The same for a camera of `scene`, with the volumes around it and its own settings.
std::optional<ViewExposure> meterCamera(const LightField& field, const Scene& scene, const Actor& camera,
                                        const SolveOptions& options = {});

/// The average luminance that auto exposure meters. Empty if it was stopped, or the shot shows no known
/// surface.
std::optional<Nits> meterAverage(const LightField& field, const Shot& shot, const ProjectSettings& project,
                                 const std::stop_token& stop);

/// The height that suits a picture of `view` that is `width` pixels across.
int pictureHeightFor(const View& view, int width);

} // namespace luxbench
