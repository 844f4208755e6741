#include "core/metering/meter_readings.h"

#include "core/metering/meter_places.h"

#include <algorithm>

namespace luxbench {
namespace {

std::vector<LightShare> sharesOf(const Contributions& contributions, const LightField& field)
{
    std::vector<LightShare> shares{{.lux = Lux(contributions.fromSurfaces[0])}};
    for (std::size_t index = 0; index < field.emitters.size(); ++index) {
        shares.push_back({field.emitters[index].actor,
                          Lux(contributions.fromEmitters(0, static_cast<Eigen::Index>(index)))});
    }
    std::erase_if(shares, [](const LightShare& share) { return share.lux <= Lux(); });
    std::ranges::sort(shares, {},
                      [](const LightShare& share) { return std::pair(-share.lux.value(), share.light); });
    const Lux total(contributions.totals()[0]);
    for (LightShare& share : shares) {
        share.share = Fraction(share.lux / total);
        share.fromBrightest = stopsOf(share.lux / shares.front().lux);
    }
    return shares;
}

// Each of these is false if it was stopped.

bool readSingle(MeterReading& reading, const LightField& field, const SolveOptions& options)
{
    const Transform& transform = reading.actor.transform;
    if (readsLux(reading.meter())) {
        const std::optional<Contributions> contributions = solveContributions(
            field, std::array{Probe{transform.location, forwardOf(transform.rotation)}}, options);
        if (!contributions) {
            return false;
        }
        reading.raw = contributions->totals()[0];
        reading.shares = sharesOf(*contributions, field);
    } else {
        const int passes = std::max(static_cast<int>(16.0 * options.effort), 1);
        const std::optional<std::vector<double>> nits =
            readSensor(field, reading.meter(), std::array{Pose{transform.location, transform.rotation}},
                       options, passes);
        if (!nits) {
            return false;
        }
        reading.raw = nits->front();
    }
    reading.seen.include(reading.raw);
    return true;
}

bool readAlongPath(MeterReading& reading, const LightField& field, const SolveOptions& options,
                   std::optional<Centimetres> step)
{
    reading.path = readPath(field, reading.actor, options, step);
    if (!reading.path) {
        return false;
    }
    const PathSample* previous = &reading.path->samples.front();
    double area = 0.0;
    for (const PathSample& sample : reading.path->samples) {
        reading.seen.include(sample.raw);
        area += (sample.distance - previous->distance).value() * (sample.raw + previous->raw) / 2.0;
        previous = &sample;
    }
    reading.raw = previous->distance > Centimetres() ? area / previous->distance.value() : previous->raw;
    return true;
}

bool readZone(MeterReading& reading, const LightField& field, const SolveOptions& options)
{
    reading.zone = solveGrid(field, zoneGrid(reading.actor), options);
    if (!reading.zone) {
        return false;
    }
    const LuxStatistics statistics = statisticsOf(reading.zone->lux);
    reading.raw = statistics.mean.value();
    reading.seen = {statistics.least.value(), statistics.most.value()};
    return true;
}

} // namespace

std::optional<std::vector<MeterReading>> readMeters(const LightField& field, std::span<const Actor> actors,
                                                    const SolveOptions& options,
                                                    std::optional<Centimetres> pathStep)
{
    std::vector<MeterReading> readings;
    for (const Actor& actor : actors) {
        if (actor.meter() == nullptr) {
            continue;
        }
        MeterReading& reading = readings.emplace_back(MeterReading{actor});
        const MeterKind kind = actor.meter()->kind;
        const bool isRead = kind == MeterKind::Path   ? readAlongPath(reading, field, options, pathStep)
                            : kind == MeterKind::Zone ? readZone(reading, field, options)
                                                      : readSingle(reading, field, options);
        if (!isRead) {
            return std::nullopt;
        }
    }
    calibrate(readings);
    return readings;
}

void calibrate(std::span<MeterReading> readings)
{
    Calibration ofLux;
    Calibration ofLuminance;
    const auto sharedBy = [&](const Meter& meter) { return readsLux(meter) ? &ofLux : &ofLuminance; };
    for (const MeterReading& reading : readings) {
        if (reading.meter().sharesCalibration) {
            sharedBy(reading.meter())->include(reading.seen);
        }
    }
    for (MeterReading& reading : readings) {
        reading.calibration = reading.meter().sharesCalibration ? *sharedBy(reading.meter()) : reading.seen;
        if (reading.path) {
            calibratePath(*reading.path, reading.meter(), reading.calibration);
        }
    }
}

} // namespace luxbench
