#pragma once

#include "core/exposure/exposure_stack.h"

#include <stop_token>

// What auto exposure does to someone who walks a path.
namespace luxbench {

/// Both exposures have the compensation taken off, so the picture is `target - adapted` stops too bright.
struct TraceSample {
    double seconds = 0.0;
    Centimetres distance;
    Vec3 point = Vec3::Zero();
    Ev100 target;
    Ev100 adapted;

    [[nodiscard]] Stops flash() const { return Stops((target - adapted).value()); }
};

struct ExposureTrace {
    std::vector<TraceSample>
        samples; ///< Never empty. They go on at the path's end until the eye has settled.
    double walkSeconds = 0.0;
    Message metering; ///< What stood for the picture; empty where the exposure is fixed all the way.

    [[nodiscard]] const TraceSample& worst() const;
    /// How far off the picture gets, where, and for how long.
    [[nodiscard]] Message sentence() const;
};

/// The walker starts adapted, has the path's speed and looks ahead. Empty if it was stopped.
std::optional<ExposureTrace> traceAlong(const Scene& scene, const Actor& path,
                                        const std::stop_token& stop = {});

/// Adds a path at head height: into `volume` and out beyond it, or across the work plane if that is null.
ActorId addWalkThrough(Scene& scene, const Actor* volume);

} // namespace luxbench
