#include "core/sizing/targets.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/metering/meter_places.h"

#include <array>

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

Result<Target> targetFrom(const ProbeRow& row)
{
    using enum TargetRelation;
    constexpr std::array<std::pair<std::string_view, TargetRelation>, 7> signs{{{">=", AtLeast},
                                                                                {"≥", AtLeast},
                                                                                {">", AtLeast},
                                                                                {"<=", AtMost},
                                                                                {"≤", AtMost},
                                                                                {"<", AtMost},
                                                                                {"=", EqualTo}}};
    Target target{.name = translatable("core", "line %1").arg(row.line), .probes = {row.probe}};
    std::string_view text = trimmed(row.value);
    for (const auto& [sign, relation] : signs) {
        if (text.starts_with(sign)) {
            target.relation = relation;
            text = trimmed(text.substr(sign.size()));
            break;
        }
    }
    const Result<double> lux = parseTypedNumber(text);
    if (!lux) {
        return failure(lux.error().cause, row.line);
    }
    if (*lux < 0.0) {
        return failure(translatable("core", "a target cannot be below 0 lx"), row.line);
    }
    target.lux = Lux(*lux);
    return target;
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
            .meter = meter.id};
}

Target targetOver(const Grid& grid, Message name, Lux lux)
{
    return {.name = std::move(name), .probes = probesOf(grid), .lux = lux};
}

Target targetOverWorkPlane(const Scene& scene, Lux lux)
{
    return targetOver(gridOf(scene.workPlane), translatable("core", "the work plane"), lux);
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

Result<std::vector<Target>> readTargets(std::string_view text)
{
    const Result<std::vector<ProbeRow>> rows = readProbeRows(text, "lux");
    if (!rows) {
        return failure(rows);
    }
    std::vector<Target> targets;
    for (const ProbeRow& row : *rows) {
        Result<Target> target = targetFrom(row);
        if (!target) {
            return failure(target);
        }
        targets.push_back(std::move(*target));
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
