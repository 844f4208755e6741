#pragma once

#include "core/base/box_index.h"
#include "core/engine/emitter.h"
#include "core/exposure/exposure_layers.h"

#include <vector>

namespace luxbench {

/// How many lux a scene's lights can lose unseen. The scene must outlive it.
class InvisibleLoss {
public:
    /// Auto exposure is taken to meter a grey card under `cardLux`. In the dark it would open up without end,
    /// so there the card lies under the dimmest local light.
    InvisibleLoss(const Scene& scene, Lux cardLux);

    /// At the most sensitive exposure that the light is seen with: the viewpoint's, that of its own position,
    /// or that of a volume which it reaches.
    [[nodiscard]] Lux of(const Emitter& light) const;

    [[nodiscard]] Lux atViewpoint() const { return viewpoint_.loss; }
    [[nodiscard]] Lux cardLux() const { return cardLux_; }

private:
    struct Place {
        ExposureSettings settings;
        Lux loss;
        Eigen::AlignedBox3d bounds;
    };

    [[nodiscard]] ExposureSettings settingsAt(const Vec3& point) const;
    [[nodiscard]] Lux lossWith(const ExposureSettings& settings) const;

    ProjectSettings project_;
    ExposureStack stack_;
    Lux cardLux_;
    Place viewpoint_;
    std::vector<Place> volumes_;
    BoxIndex volumeBounds_;
};

} // namespace luxbench
