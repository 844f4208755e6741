#pragma once

#include "core/exposure/exposure_stack.h"

// The exposure stack taken apart: what acts at a position, in what order, and what each one changes.
namespace luxbench {

/// The project, a volume or a camera, as it acts on one view.
struct ExposureLayer {
    ExposureSource source;
    Fraction weight{1.0};
    ExposureOverrides overrides;
    Shared<Curve> biasCurve;
};

/// In the order in which they are applied.
using ExposureLayers = std::vector<ExposureLayer>;

/// A scene's volumes, sorted and placed once for many questions. The scene must outlive it.
class ExposureStack {
public:
    explicit ExposureStack(const Scene& scene);

    /// The project, and each volume with a weight at `point`.
    [[nodiscard]] ExposureLayers layersAt(const Vec3& point) const;
    /// Those where the camera stands, and then its own.
    [[nodiscard]] ExposureLayers layersThrough(const Actor& camera) const;
    /// Beyond the reach of every bounded volume.
    [[nodiscard]] ExposureLayers layersOutside() const;

private:
    struct Placed {
        const Actor* actor = nullptr;
        Brush brush; ///< In the world.
        Eigen::AlignedBox3d reach;
        ExposureOverrides overrides;
    };

    ExposureLayer project_;
    std::vector<Placed> volumes_;
};

/// The box outside which a bounded volume has no weight. Empty for one without a brush.
Eigen::AlignedBox3d reachOf(const Actor& volume);

/// The engine's defaults with `layers` over them.
EffectiveExposure blended(const ExposureLayers& layers, const ProjectSettings& project);

/// One layer's say on one field.
struct ExposureStep {
    ExposureSource source;
    Fraction weight{1.0};
    double value = 0.0;  ///< What it asks for.
    double result = 0.0; ///< What the field holds after it.
};

/// The engine's default, then each layer that sets the field. Each step overrode the one before.
std::vector<ExposureStep> historyOf(ExposureField field, const ExposureLayers& layers,
                                    const ProjectSettings& project);

/// The main fields, and any other that something has set.
std::vector<ExposureField> fieldsWorthShowing(const EffectiveExposure& exposure);

/// "engine", "project", or an actor's label.
Message nameOf(const ExposureSource& source, const Scene& scene);

/// As the Details panel shows it: "Manual", "on", "9.907".
std::string formatExposureValue(ExposureField field, double value);

/// "Global 10, engine -10": what the last step overrode, latest first.
Message describeOverridden(ExposureField field, std::span<const ExposureStep> history, const Scene& scene);

/// The step's source, with its value and weight where it only pulls the field part of the way.
Message describeSetter(ExposureField field, const ExposureStep& step, const Scene& scene);

/// The EV100 that the settings hold, or the range that auto exposure has, with the compensation.
Message describeExposure(const ExposureSettings& settings, const ProjectSettings& project);

} // namespace luxbench
