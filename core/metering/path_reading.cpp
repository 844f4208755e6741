#include "core/metering/path_reading.h"

#include "core/metering/meter_places.h"

#include <algorithm>

namespace luxbench {
namespace {

/// Reads a path's meter wherever it is put, facing as it would on the path.
class Walker {
public:
    Walker(const LightField& field, const Actor& path, const SolveOptions& options)
        : field_(field), path_(path), options_(options), route_(pathPoints(path))
    {
    }

    [[nodiscard]] const Route& route() const { return route_; }
    [[nodiscard]] double secondsAt(Centimetres distance) const
    {
        return distance.value() / std::max(path_.meter()->speedCmPerSecond, 1e-3);
    }

    /// At each point, heading as the path does at the matching distance. Empty if it was stopped.
    [[nodiscard]] std::optional<std::vector<double>> read(std::span<const Vec3> points,
                                                          std::span<const Centimetres> distances) const
    {
        const Meter& meter = *path_.meter();
        const PathFacing facing =
            meter.sensor == MeterSensor::Omnidirectional ? PathFacing::AsRotated : meter.facing;
        const std::vector<Vec3> towardLights = facing == PathFacing::BrightestLight
                                                   ? towardBrightestLights(field_, points, options_)
                                                   : std::vector<Vec3>();
        std::vector<Pose> poses(points.size());
        for (std::size_t index = 0; index < points.size(); ++index) {
            poses[index] = {points[index], facing == PathFacing::AsRotated ? path_.transform.rotation
                                           : facing == PathFacing::Ahead
                                               ? aimedAlong({}, route_.headingAt(distances[index]))
                                               : aimedAlong({}, towardLights[index])};
        }
        return readSensor(field_, meter, poses, options_);
    }

    [[nodiscard]] std::optional<std::vector<double>> readAlong(std::span<const Centimetres> distances) const
    {
        std::vector<Vec3> points(distances.size());
        std::ranges::transform(distances, points.begin(),
                               [this](Centimetres distance) { return route_.pointAt(distance); });
        return read(points, distances);
    }

private:
    const LightField& field_;
    const Actor& path_;
    SolveOptions options_;
    Route route_;
};

/// Otherwise each reading takes hundreds of rays.
bool isQuickToRead(const LightField& field, const Meter& meter)
{
    return readsLux(meter) && !needsSampling(field);
}

std::vector<Centimetres> sampleDistances(Centimetres length, bool isQuick, std::optional<Centimetres> step)
{
    double stepCm = step ? step->value() : isQuick ? 5.0 : 20.0;
    const double mostSamples = step ? static_cast<double>(mostPathSamples) : isQuick ? 4000.0 : 200.0;
    while (length.value() / stepCm > mostSamples) {
        stepCm *= 2.0;
    }
    std::vector<Centimetres> distances;
    const auto steps = static_cast<int>(std::ceil(length.value() / stepCm * (1.0 - 1e-9)));
    distances.reserve(static_cast<std::size_t>(steps) + 1);
    for (int index = 0; index < steps; ++index) {
        distances.emplace_back(index * stepCm);
    }
    distances.push_back(length);
    return distances;
}

/// Two distances with a crossing between them.
struct Bracket {
    Crossing crossing;
    Centimetres before;
    Centimetres after;

    [[nodiscard]] Centimetres middle() const { return (before + after) / 2.0; }
};

std::vector<Bracket> bracketsOf(std::span<const PathSample> samples, const Thresholds& thresholds)
{
    std::vector<Bracket> brackets;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const Visibility last = thresholds.visibilityOf(samples[index].raw);
        for (Visibility from = thresholds.visibilityOf(samples[index - 1].raw); from != last;) {
            const Visibility to = from == Visibility::Between ? last : Visibility::Between;
            brackets.push_back(
                {{.from = from, .to = to}, samples[index - 1].distance, samples[index].distance});
            from = to;
        }
    }
    return brackets;
}

/// By halving, since interpolation would misplace the edge of a shadow. False if it was stopped.
bool narrow(std::vector<Bracket>& brackets, const Walker& walker, const Thresholds& thresholds)
{
    constexpr int halvings = 7;
    std::vector<Centimetres> middles(brackets.size());
    for (int round = 0; round < halvings && !brackets.empty(); ++round) {
        std::ranges::transform(brackets, middles.begin(), &Bracket::middle);
        const std::optional<std::vector<double>> readings = walker.readAlong(middles);
        if (!readings) {
            return false;
        }
        for (std::size_t index = 0; index < brackets.size(); ++index) {
            Bracket& bracket = brackets[index];
            const Visibility here = thresholds.visibilityOf((*readings)[index]);
            const Visibility to = bracket.crossing.to;
            const bool hasCrossed = to > bracket.crossing.from ? here >= to : here <= to;
            (hasCrossed ? bracket.after : bracket.before) = middles[index];
        }
    }
    return true;
}

std::vector<PathStretch> stretchesOf(const PathReading& path, Visibility first)
{
    std::vector<PathStretch> stretches{{first, Centimetres(), path.length()}};
    for (const Crossing& crossing : path.crossings) {
        stretches.back().to = crossing.distance;
        if (stretches.back().from == crossing.distance) {
            stretches.pop_back();
        }
        stretches.push_back({crossing.to, crossing.distance, path.length()});
    }
    return stretches;
}

/// The meter starts settled on its first reading.
template <class Truth, class Smoothed>
void smooth(std::vector<PathSample>& samples, const Meter& meter, Truth truthOf,
            Smoothed PathSample::* smoothed)
{
    const PathSample* previous = &samples.front();
    double value = truthOf(*previous);
    for (PathSample& sample : samples) {
        value = smoothedAfter(value, truthOf(*previous), truthOf(sample), sample.seconds - previous->seconds,
                              meter.smoothingSeconds);
        sample.*smoothed = value;
        previous = &sample;
    }
}

} // namespace

Visibility Thresholds::visibilityOf(double reading) const
{
    return reading > litAbove      ? Visibility::Lit
           : reading < hiddenBelow ? Visibility::Hidden
                                   : Visibility::Between;
}

Thresholds thresholdsOf(const Meter& meter)
{
    return {meter.litAbove, std::min(meter.hiddenBelow, meter.litAbove)};
}

Centimetres PathReading::lengthThatIs(Visibility visibility) const
{
    Centimetres sum;
    for (const PathStretch& stretch : stretches) {
        sum += stretch.visibility == visibility ? stretch.to - stretch.from : Centimetres();
    }
    return sum;
}

const PathSample& PathReading::sampleNear(Centimetres distance) const
{
    return *std::ranges::min_element(samples, {}, [distance](const PathSample& sample) {
        return std::abs((sample.distance - distance).value());
    });
}

std::optional<PathReading> readPath(const LightField& field, const Actor& path, const SolveOptions& options,
                                    std::optional<Centimetres> step)
{
    const Meter& meter = *path.meter();
    const Walker walker(field, path, options);
    const std::vector<Centimetres> distances =
        sampleDistances(walker.route().length(), isQuickToRead(field, meter), step);
    const std::optional<std::vector<double>> raw = walker.readAlong(distances);
    if (!raw) {
        return std::nullopt;
    }
    PathReading reading;
    for (std::size_t index = 0; index < distances.size(); ++index) {
        const Centimetres distance = distances[index];
        reading.samples.push_back(
            {distance, walker.secondsAt(distance), walker.route().pointAt(distance), (*raw)[index]});
    }
    smooth(
        reading.samples, meter, [](const PathSample& sample) { return sample.raw; }, &PathSample::smoothed);

    const Thresholds thresholds = thresholdsOf(meter);
    std::vector<Bracket> brackets = bracketsOf(reading.samples, thresholds);
    if (!narrow(brackets, walker, thresholds)) {
        return std::nullopt;
    }
    for (const Bracket& bracket : brackets) {
        const Centimetres distance = bracket.middle();
        reading.crossings.push_back({distance, walker.secondsAt(distance), walker.route().pointAt(distance),
                                     bracket.crossing.from, bracket.crossing.to});
    }
    reading.stretches = stretchesOf(reading, thresholds.visibilityOf(raw->front()));
    return reading;
}

void calibratePath(PathReading& path, const Meter& meter, const Calibration& calibration)
{
    for (PathSample& sample : path.samples) {
        sample.normalised = calibration.normalised(sample.raw);
        sample.smoothedNormalised.reset();
    }
    if (calibration.hasRange()) {
        smooth(
            path.samples, meter, [](const PathSample& sample) { return sample.normalised.value_or(0.0); },
            &PathSample::smoothedNormalised);
    }
}

std::vector<Contour> thresholdContours(const LightField& field, const Actor& path, const Grid& grid,
                                       const SolveOptions& options)
{
    const double mostCells = isQuickToRead(field, *path.meter()) ? 16'000.0 : 800.0;
    const double shrink = std::min(std::sqrt(mostCells / static_cast<double>(grid.cellCount())), 1.0);
    Grid coarse = grid;
    coarse.columns = static_cast<int>(std::ceil(grid.columns * shrink));
    coarse.rows = static_cast<int>(std::ceil(grid.rows * shrink));

    const Walker walker(field, path, {options.threads, options.stop, std::min(options.effort, 0.1)});
    std::vector<Vec3> points;
    std::vector<Centimetres> distances;
    for (int row = 0; row < coarse.rows; ++row) {
        for (int column = 0; column < coarse.columns; ++column) {
            Vec3& point = points.emplace_back(coarse.pointAt(column, row));
            point.z() =
                walker.route().pointAt(distances.emplace_back(walker.route().nearestInPlan(point))).z();
        }
    }
    std::optional<std::vector<double>> readings = walker.read(points, distances);
    if (!readings) {
        return {};
    }
    const LuxMap map{coarse, std::move(*readings)};
    const Thresholds thresholds = thresholdsOf(*path.meter());
    return {contourOf(map, Lux(thresholds.litAbove)), contourOf(map, Lux(thresholds.hiddenBelow))};
}

} // namespace luxbench
