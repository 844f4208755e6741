#pragma once

#include "core/formats/image/image_file.h"
#include "core/scene/scene.h"
#include "core/solver/grid.h"

// The lux plan as a picture, for a report.
namespace luxbench {

struct LuxPicture {
    DisplayImage image;                        ///< X runs to the right and Y down, as in the plan view.
    std::vector<std::pair<Lux, Srgb8>> legend; ///< Round levels, rising. Empty in the dark.
};

/// On a logarithmic scale, with a dot for each local light and the outline of each bounded volume.
LuxPicture pictureOf(const LuxMap& floor, const Scene& scene);

} // namespace luxbench
