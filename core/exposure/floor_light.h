#pragma once

#include "core/base/geometry.h"
#include "core/base/quantity.h"
#include "core/metering/tour.h"
#include "core/solver/grid.h"
#include "core/solver/solve.h"

namespace luxbench {

// How the floors that can be walked will look, at the exposure that applies on them.

/// A grey card that shows this far from middle grey is lost in black or in white.
inline constexpr Stops stopsToLoseDetail(4.0);

struct FloorRegion {
    Vec3 at = Vec3::Zero(); ///< The part of it that is nearest to its middle.
    Eigen::AlignedBox3d bounds;
    double squareMetres = 0.0;
    Lux mean;
    Lux greyLux; ///< What would show as middle grey there.
};

struct DoorwayJump {
    Doorway doorway;
    Stops stops; ///< How far the exposure must move on the way through.
};

struct FloorLight {
    Storey storey;
    LuxMap map;
    LuxStatistics lux;
    // The largest first.
    std::vector<FloorRegion> dark;
    std::vector<FloorRegion> blownOut;
    std::vector<DoorwayJump> jumps;
};

/// The lowest first. Empty if it was stopped.
std::optional<std::vector<FloorLight>> lightOnFloors(const Scene& scene, const LightField& field,
                                                     const SolveOptions& options = {});

/// One row for a list of what was found on a floor.
struct FloorItem {
    enum class Kind { Dark, BlownOut, Jump };

    Kind kind = Kind::Dark;
    Message title;
    Message figures;
    FloorRegion region; ///< For a jump, around the doorway.
};

std::vector<FloorItem> itemsOn(const FloorLight& floor);

/// What could make a floor read darker here than in the editor. Empty if nothing does.
Message darknessCaveat(const Scene& scene, const LightField& field);
/// Empty if every mesh is used.
Message missingFloorsCaveat(const Scene& scene);

} // namespace luxbench
