#pragma once

#include "core/advice/answer.h"
#include "core/solver/solve.h"

namespace luxbench {

inline constexpr int mostLayoutLamps = 1024;

struct LayoutRequest {
    Grid area;
    Actor fixture;             ///< A local light. Its place and intensity do not matter.
    ActorIds replaces;         ///< Lights that make way; as many as are needed are moved instead of removed.
    Centimetres height{250.0}; ///< Over the area.
    Lux mean{100.0};
    double uniformity = 0.4;  ///< Least over mean.
    bool keepsRadius = false; ///< Otherwise the radius keeps 90% in the far corner of each lamp's own patch.
    std::optional<int> count; ///< Otherwise the fewest that will do.
};

/// Evenly spaced lamps, and what they alone give when set for the mean.
struct Arrangement {
    int columns = 1;
    int rows = 1;
    Vec2 spacingCm = Vec2::Zero();
    Light light;
    LuxStatistics lux;
    double edgeGap = 0.5; ///< From the outer lamps to the edge, in spacings.

    [[nodiscard]] int count() const { return columns * rows; }
};

struct LayoutAnswer : Answer {
    Arrangement arrangement;
    bool isUniformEnough = false; ///< If not, the arrangement is the most even that was tried.
};

/// As high over the area as the fixture hangs, if it is in the scene, and otherwise as the scene's lights do.
Centimetres defaultLayoutHeight(const Scene& scene, const LayoutRequest& request);

/// With shadows and bounce as the scene has them. Other lights do not count towards it. The outer lamps hang
/// half a spacing from the edge, and nearer only if no count will do otherwise.
Result<LayoutAnswer> proposeLayout(const Scene& scene, const LayoutRequest& request,
                                   const SolveOptions& options = {});

} // namespace luxbench
