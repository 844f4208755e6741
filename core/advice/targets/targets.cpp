#include "core/advice/targets/targets.h"

#include "core/metering/meter_places.h"

namespace luxbench {
namespace {

std::vector<Probe> probesOf(const Grid& grid)
{
    std::vector<Probe> probes;
    probes.reserve(grid.cellCount());
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            probes.push_back({grid.pointAt(column, row), grid.normal});
        }
    }
    return probes;
}

} // namespace

bool canHoldTarget(const Actor& actor)
{
    return actor.kind() == ActorKind::Zone ||
           (actor.kind() == ActorKind::Meter && actor.meter()->sensor == MeterSensor::Incident);
}

bool hasTarget(const Actor& actor)
{
    return canHoldTarget(actor) && actor.meter()->relation != TargetRelation::None;
}

Target targetOn(const Actor& meter)
{
    return {.name = Message::verbatim(meter.label),
            .probes =
                meter.kind() == ActorKind::Zone
                    ? probesOf(zoneGrid(meter))
                    : std::vector<Probe>{{meter.transform.location, forwardOf(meter.transform.rotation)}},
            .relation = meter.meter()->relation,
            .lux = std::max(meter.meter()->target, Lux()),
            .meter = meter.id,
            .grid = meter.kind() == ActorKind::Zone ? std::optional(zoneGrid(meter)) : std::nullopt};
}

Target targetOver(const Grid& grid, Message name, Lux lux)
{
    return {.name = std::move(name), .probes = probesOf(grid), .lux = lux, .grid = grid};
}

Target targetOverWorkPlane(const Scene& scene, Lux lux)
{
    const Message name = translatable("core", "the work plane");
    const FloorMap* floor = floorUnder(scene.workPlane);
    std::vector<Probe> onFloor = floor != nullptr ? probesOf(gridOf(scene.workPlane)) : std::vector<Probe>();
    std::erase_if(onFloor, [floor](const Probe& probe) { return !floor->holds(probe.point.head<2>()); });
    return onFloor.empty() ? targetOver(gridOf(scene.workPlane), name, lux)
                           : Target{.name = name, .probes = std::move(onFloor), .lux = lux};
}

std::vector<Target> targetsOf(const Scene& scene)
{
    std::vector<Target> targets;
    for (const Actor& actor : scene.actors) {
        if (hasTarget(actor)) {
            targets.push_back(targetOn(actor));
        }
    }
    return targets;
}

Message describeWish(TargetRelation relation, Lux lux)
{
    return (relation == TargetRelation::AtLeast  ? translatable("core", "at least %1 lx")
            : relation == TargetRelation::AtMost ? translatable("core", "at most %1 lx")
                                                 : translatable("core", "%1 lx"))
        .arg(lux);
}

} // namespace luxbench
