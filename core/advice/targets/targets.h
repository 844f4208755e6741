#pragma once

#include "core/base/probe.h"
#include "core/scene/scene.h"
#include "core/solver/grid.h"

#include <optional>

namespace luxbench {

/// What the mean of some probes should read.
struct Target {
    Message name;
    std::vector<Probe> probes; ///< Never empty.
    TargetRelation relation = TargetRelation::EqualTo;
    Lux lux;
    bool countsOtherLight = true; ///< Off, only the lights that are solved count towards it.
    ActorId meter = 0;            ///< 0 where it is on no actor.
    std::optional<Grid> grid;     ///< Where the probes are its cells, row by row.

    [[nodiscard]] bool isGrid() const { return grid && grid->cellCount() == probes.size(); }
};

/// A zone, or a single meter with an incident sensor.
bool canHoldTarget(const Actor& actor);
bool hasTarget(const Actor& actor);

/// For an actor that can hold one; its relation may be None.
Target targetOn(const Actor& meter);
Target targetOver(const Grid& grid, Message name, Lux lux);
Target targetOverWorkPlane(const Scene& scene, Lux lux);

/// Of the meters and zones that have one.
std::vector<Target> targetsOf(const Scene& scene);

/// "100 lx", "at least 100 lx"
Message describeWish(TargetRelation relation, Lux lux);

} // namespace luxbench
