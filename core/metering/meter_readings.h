#pragma once

#include "core/metering/path_reading.h"

// What the scene's meters read. Exposure plays no part in any of it.
namespace luxbench {

/// One light's part in an incident reading.
struct LightShare {
    ActorId light = 0; ///< 0 for all emissive surfaces together.
    Lux lux;
    Fraction share;
    Stops fromBrightest; ///< 0 for the brightest, and negative for the rest.
};

struct MeterReading {
    Actor actor;
    /// In lux or cd/m². For a path or a zone, its mean.
    double raw = 0.0;
    Calibration seen;        ///< By this meter.
    Calibration calibration; ///< What it normalises by.

    std::vector<LightShare> shares; ///< Of a single incident meter, brightest first.
    std::optional<PathReading> path;
    std::optional<LuxMap> zone;

    [[nodiscard]] const Meter& meter() const { return *actor.meter(); }
    [[nodiscard]] std::optional<double> normalised() const { return calibration.normalised(raw); }
};

/// Every meter, path and zone among `actors`, calibrated. Empty if it was stopped.
std::optional<std::vector<MeterReading>> readMeters(const LightField& field, std::span<const Actor> actors,
                                                    const SolveOptions& options = {},
                                                    std::optional<Centimetres> pathStep = {});

/// Gives each meter the range that it has seen, or else the one seen by all that share theirs and read the
/// same unit.
void calibrate(std::span<MeterReading> readings);

} // namespace luxbench
