#pragma once

#include "core/metering/calibration.h"
#include "core/metering/sensor.h"
#include "core/solver/contours.h"

namespace luxbench {

enum class Visibility { Hidden, Between, Lit };

/// A path's two thresholds, in its meter's unit. Lit wins where they overlap.
struct Thresholds {
    double litAbove = 0.0;
    double hiddenBelow = 0.0;

    [[nodiscard]] Visibility visibilityOf(double reading) const;
};

Thresholds thresholdsOf(const Meter& meter);

struct PathSample {
    Centimetres distance;
    double seconds = 0.0;
    Vec3 point = Vec3::Zero();
    double raw = 0.0;
    double smoothed = 0.0;
    /// Both are empty until calibratePath, and after it where the meter has seen only one level.
    std::optional<double> normalised;
    std::optional<double> smoothedNormalised;
};

/// Where the raw reading passes a threshold.
struct Crossing {
    Centimetres distance;
    double seconds = 0.0;
    Vec3 point = Vec3::Zero();
    Visibility from = Visibility::Between;
    Visibility to = Visibility::Between;

    [[nodiscard]] bool isAtLitThreshold() const { return from == Visibility::Lit || to == Visibility::Lit; }
};

struct PathStretch {
    Visibility visibility = Visibility::Between;
    Centimetres from;
    Centimetres to;
};

struct PathReading {
    std::vector<PathSample> samples;    ///< From end to end; never empty.
    std::vector<Crossing> crossings;    ///< In order. A shadow's edge can hold two at one distance.
    std::vector<PathStretch> stretches; ///< The path cut at its crossings.

    [[nodiscard]] Centimetres length() const { return samples.back().distance; }
    [[nodiscard]] Centimetres lengthThatIs(Visibility visibility) const;
    [[nodiscard]] const PathSample& sampleNear(Centimetres distance) const;
};

inline constexpr std::size_t mostPathSamples = 1'000'000;

/// Every `step`, or else every 5 cm (20 where readings need many rays) and less often on a long path.
/// Crossings are then found to a hundredth of a step. Empty if it was stopped.
std::optional<PathReading> readPath(const LightField& field, const Actor& path,
                                    const SolveOptions& options = {}, std::optional<Centimetres> step = {});

void calibratePath(PathReading& path, const Meter& meter, const Calibration& calibration);

/// Where on the level `grid` the path's meter would read its lit threshold, then its hidden one. At each
/// place it has the height and heading of the nearest part of the path. The lines lie on `grid`, though they
/// are read on a coarser one. Empty if it was stopped.
std::vector<Contour> thresholdContours(const LightField& field, const Actor& path, const Grid& grid,
                                       const SolveOptions& options = {});

} // namespace luxbench
