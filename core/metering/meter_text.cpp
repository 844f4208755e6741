#include "core/metering/meter_text.h"

#include "core/base/csv.h"
#include "core/base/numbers.h"

#include <algorithm>

namespace luxbench {
namespace {

Message describeStretch(const PathStretch& stretch, Centimetres pathLength)
{
    const bool isLit = stretch.visibility == Visibility::Lit;
    const double from = std::round(stretch.from.value());
    const double to = std::round(stretch.to.value());
    if (stretch.from == Centimetres() && stretch.to == pathLength) {
        return isLit ? translatable("core", "lit all the way") : translatable("core", "hidden all the way");
    }
    if (stretch.from == Centimetres()) {
        return (isLit ? translatable("core", "lit until %1 cm") : translatable("core", "hidden until %1 cm"))
            .arg(to);
    }
    if (stretch.to == pathLength) {
        return (isLit ? translatable("core", "lit from %1 cm") : translatable("core", "hidden from %1 cm"))
            .arg(from);
    }
    return (isLit ? translatable("core", "lit from %1 to %2 cm")
                  : translatable("core", "hidden from %1 to %2 cm"))
        .arg(from)
        .arg(to);
}

Message summaryOfPath(const PathReading& path)
{
    constexpr std::size_t mostNamed = 4;
    Message summary;
    std::size_t count = 0;
    for (const PathStretch& stretch : path.stretches) {
        if (stretch.visibility != Visibility::Between && ++count <= mostNamed) {
            const Message next = describeStretch(stretch, path.length());
            summary = count == 1 ? next : translatable("core", "%1, %2").arg(summary).arg(next);
        }
    }
    if (count == 0) {
        return translatable("core", "neither lit nor hidden anywhere");
    }
    return count > mostNamed ? translatable("core", "%1 and %2 more").arg(summary).arg(count - mostNamed)
                             : summary;
}

/// The cells from x onward. What does not apply is left empty.
std::vector<std::string> cellsOf(const Vec3& point, double raw, const Calibration& calibration)
{
    const std::optional<double> normalised = calibration.normalised(raw);
    return {csvNumber(point.x()), csvNumber(point.y()), csvNumber(point.z()), csvNumber(raw, 6),
            normalised ? csvNumber(*normalised, 6) : ""};
}

void appendRows(std::string& csv, const MeterReading& reading)
{
    const auto addRow = [&](const Vec3& point, double raw, std::array<std::string, 5> ofPath = {}) {
        std::vector<std::string> cells{csvText(reading.actor.label),
                                       readsLux(reading.meter()) ? "lx" : "cd/m2"};
        std::ranges::move(cellsOf(point, raw, reading.calibration), std::back_inserter(cells));
        std::ranges::move(ofPath, std::back_inserter(cells));
        csv += csvLine(cells);
    };
    if (reading.path) {
        for (const PathSample& sample : reading.path->samples) {
            addRow(sample.point, sample.raw,
                   {csvNumber(sample.distance.value()), csvNumber(sample.seconds, 6),
                    csvNumber(sample.smoothed, 6),
                    sample.smoothedNormalised ? csvNumber(*sample.smoothedNormalised, 6) : "",
                    std::string(keyOf(thresholdsOf(reading.meter()).visibilityOf(sample.raw)))});
        }
    } else if (reading.zone) {
        const Grid& grid = reading.zone->grid;
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                addRow(grid.pointAt(column, row), reading.zone->at(column, row));
            }
        }
    } else {
        addRow(reading.actor.transform.location, reading.raw);
    }
}

} // namespace

std::string_view unitOf(const Meter& meter)
{
    return readsLux(meter) ? "lx" : "cd/m²";
}

std::string formatReading(double reading, const Meter& meter)
{
    return formatReadable(reading) + " " + std::string(unitOf(meter));
}

std::string_view keyOf(Visibility visibility)
{
    return visibility == Visibility::Lit ? "lit" : visibility == Visibility::Hidden ? "hidden" : "between";
}

Message summaryOf(const MeterReading& reading)
{
    if (reading.path) {
        return summaryOfPath(*reading.path);
    }
    if (reading.zone) {
        const LuxStatistics statistics = statisticsOf(reading.zone->lux);
        return translatable("core", "mean %1 lx, min %2, max %3, uniformity %4")
            .arg(statistics.mean)
            .arg(statistics.least)
            .arg(statistics.most)
            .arg(statistics.uniformity());
    }
    return Message::verbatim(formatReading(reading.raw, reading.meter()));
}

Message nameOf(const LightShare& share, const Scene& scene)
{
    const Actor* light = scene.find(share.light);
    return light != nullptr ? Message::verbatim(light->label) : translatable("core", "Emissive surfaces");
}

Message cautionAbout(const MeterReading& reading, const LightField& field)
{
    const Meter& meter = reading.meter();
    if (!readsLux(meter) && field.geometry == nullptr) {
        return translatable("core", "It reads the light that leaves surfaces, and the scene has no shapes.");
    }
    if (reading.path && meter.hiddenBelow > meter.litAbove) {
        return translatable("core",
                            "Its hidden threshold is above its lit one, so the lit one is used for both.");
    }
    return {};
}

std::string readingsAsCsv(std::span<const MeterReading> readings)
{
    std::string csv = std::string(csvByteOrderMark) +
                      csvLine({"meter", "unit", "x", "y", "z", "raw", "normalised", "distance", "seconds",
                               "smoothed", "smoothed_normalised", "state"});
    for (const MeterReading& reading : readings) {
        appendRows(csv, reading);
    }
    return csv;
}

} // namespace luxbench
