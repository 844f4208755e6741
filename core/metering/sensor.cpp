#include "core/metering/sensor.h"

#include "core/metering/picture.h"
#include "core/solver/parallel.h"

#include <cmath>

namespace luxbench {
namespace {

/// A line of sight in the sensor's own space, and its part in the reading.
struct Sample {
    Vec3 direction;
    double weight = 0.0;
};

/// Every pixel of a 32 by 18 picture counts alike.
std::vector<Sample> directionalSamples(Degrees fieldOfView, const Vec2& offset)
{
    constexpr int columns = 32;
    constexpr int rows = 18;
    const Perspective perspective({.fieldOfView = fieldOfView, .aspectRatio = 1.0 * columns / rows});
    std::vector<Sample> samples;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            samples.push_back(
                {perspective.directionThrough((column + offset.x()) / columns, (row + offset.y()) / rows),
                 1.0 / (columns * rows)});
        }
    }
    return samples;
}

/// Of the rectangle from a cube face's centre to (u, v), where the face runs from -1 to 1.
double solidAngleUpTo(double u, double v)
{
    return std::atan2(u * v, std::sqrt(1.0 + u * u + v * v));
}

/// A pixel in a face's corner covers a fifth of the solid angle of one in its centre.
std::vector<Sample> cubeSamples(const Vec2& offset)
{
    constexpr int side = 16;
    constexpr double step = 2.0 / side;
    std::vector<Sample> samples;
    for (int face = 0; face < 6; ++face) {
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const double u = column * step - 1.0;
                const double v = row * step - 1.0;
                Vec3 direction;
                direction[face % 3] = face < 3 ? 1.0 : -1.0;
                direction[(face + 1) % 3] = u + offset.x() * step;
                direction[(face + 2) % 3] = v + offset.y() * step;
                const double solidAngle = solidAngleUpTo(u + step, v + step) - solidAngleUpTo(u, v + step) -
                                          solidAngleUpTo(u + step, v) + solidAngleUpTo(u, v);
                samples.push_back({direction.normalized(), solidAngle / coneSolidAngle(-1.0)});
            }
        }
    }
    return samples;
}

std::optional<std::vector<double>> readLuminance(const LightField& field, const Meter& meter,
                                                 std::span<const Pose> poses, const SolveOptions& options,
                                                 int passes)
{
    std::vector<double> nits(poses.size());
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<Sample> samples = meter.sensor == MeterSensor::Directional
                                                ? directionalSamples(meter.fieldOfView, placeInPixel(pass))
                                                : cubeSamples(placeInPixel(pass));
        std::vector<Ray> rays(samples.size());
        for (std::size_t pose = 0; pose < poses.size(); ++pose) {
            const Matrix3 axes = axesOf(poses[pose].rotation);
            for (std::size_t index = 0; index < samples.size(); ++index) {
                rays[index] = {poses[pose].point, axes * samples[index].direction};
            }
            const std::optional<std::vector<Sight>> sights = lookAlong(field, rays, pass, options);
            if (!sights) {
                return std::nullopt;
            }
            for (std::size_t index = 0; index < samples.size(); ++index) {
                nits[pose] += samples[index].weight * luminanceOf((*sights)[index].luminance) / passes;
            }
        }
    }
    return nits;
}

std::optional<std::vector<double>> readLux(const LightField& field, std::span<const Pose> poses,
                                           const SolveOptions& options)
{
    // In batches, since each probe gets a figure for every light.
    const std::size_t batchSize = std::max<std::size_t>(1'000'000 / (field.emitters.size() + 1), 16);
    std::vector<double> lux;
    for (std::size_t first = 0; first < poses.size(); first += batchSize) {
        std::vector<Probe> probes;
        for (const Pose& pose : poses.subspan(first, std::min(batchSize, poses.size() - first))) {
            probes.push_back({pose.point, forwardOf(pose.rotation)});
        }
        const std::optional<Contributions> contributions = solveContributions(field, probes, options);
        if (!contributions) {
            return std::nullopt;
        }
        const Eigen::VectorXd totals = contributions->totals();
        lux.insert(lux.end(), totals.begin(), totals.end());
    }
    return lux;
}

Vec3 towardEmitter(const Emitter& emitter, const Vec3& point)
{
    if (emitter.kind == LightKind::Directional) {
        return -emitter.axes.col(0);
    }
    const Vec3 offset = emitter.position - point;
    return isLocal(emitter.kind) && !offset.isZero() ? offset.normalized() : Vec3::UnitZ();
}

} // namespace

bool readsLux(const Meter& meter)
{
    return meter.kind == MeterKind::Zone || meter.sensor == MeterSensor::Incident;
}

std::optional<std::vector<double>> readSensor(const LightField& field, const Meter& meter,
                                              std::span<const Pose> poses, const SolveOptions& options,
                                              int passes)
{
    return readsLux(meter) ? readLux(field, poses, options)
                           : readLuminance(field, meter, poses, options, passes);
}

std::vector<View> viewsOf(const Meter& meter, const Pose& pose)
{
    if (meter.sensor == MeterSensor::Directional) {
        return {{pose.point, pose.rotation, meter.fieldOfView}};
    }
    std::vector<View> faces;
    for (const auto& [pitch, yaw] : {std::pair(0, -90), {0, 0}, {0, 90}, {0, 180}, {90, 0}, {-90, 0}}) {
        faces.push_back({pose.point, {Degrees(pitch), Degrees(yaw)}, Degrees(90.0), 1.0});
    }
    return faces;
}

std::vector<Vec3> towardBrightestLights(const LightField& field, std::span<const Vec3> points,
                                        const SolveOptions& options)
{
    std::vector<Vec3> directions(points.size(), Vec3::UnitZ());
    forEachIndex(points.size(), options.threads, [&](std::size_t index) {
        const Vec3& point = points[index];
        Lux most;
        for (std::size_t light = 0; light < field.emitters.size() && !options.stop.stop_requested();
             ++light) {
            const Emitter& emitter = field.emitters[light];
            if (isLocal(emitter.kind) && (point - emitter.position).norm() >= emitter.radius.value()) {
                continue;
            }
            // Shadows only take light away, so they are traced only where the light could win.
            const Vec3 facing = towardEmitter(emitter, point);
            const Lux lux = illuminance(emitter, point, facing) > most
                                ? directIlluminance(field, light, point, facing)
                                : Lux();
            if (lux > most) {
                most = lux;
                directions[index] = facing;
            }
        }
    });
    return directions;
}

} // namespace luxbench
