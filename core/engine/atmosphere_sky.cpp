#include "core/engine/atmosphere_sky.h"

#include "core/base/maths.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>

namespace luxbench {
namespace {

// The engine's own counts, and where in a step it samples. A finer integral would not match it.
constexpr int sunSteps = 10;
constexpr int scatteringSteps = 15;
constexpr int scatteringSide = 32;
constexpr double placeInStep = 0.3;

/// Light on its way through the air. Lengths are in km, and radii from the planet's centre.
class Air {
public:
    explicit Air(const Atmosphere& atmosphere);

    [[nodiscard]] const Atmosphere& atmosphere() const { return air_; }
    /// Of a line of sight at or above the horizon.
    [[nodiscard]] Rgb luminance(double altitude, const Vec3& view, const Vec3& sun) const;

private:
    struct Medium {
        Rgb rayleigh;
        Rgb mie;
        Rgb extinction;
    };

    [[nodiscard]] Medium mediumAt(double radius) const;
    [[nodiscard]] double distanceToTop(double radius, double cosine) const;
    [[nodiscard]] Rgb sunlightAt(double radius, double sunCosine) const;
    [[nodiscard]] Rgb scatteredManyTimes(double radius, double sunCosine) const;
    [[nodiscard]] Rgb lookUpScattered(double radius, double sunCosine) const;
    /// What a step adds for each unit of its source. It dims `passed`.
    static Rgb crossStep(const Medium& medium, double length, Rgb& passed);

    Atmosphere air_;
    double ground_;
    double top_;
    std::vector<Rgb> scattered_; ///< By height, then by the sun's cosine.
};

Air::Air(const Atmosphere& atmosphere)
    : air_(atmosphere), ground_(std::max(atmosphere.groundRadius.value(), 1.0)),
      top_(ground_ + std::max(atmosphere.height.value(), 0.1))
{
    for (int height = 0; height < scatteringSide; ++height) {
        for (int cosine = 0; cosine < scatteringSide; ++cosine) {
            scattered_.push_back(scatteredManyTimes(std::lerp(ground_, top_, (height + 0.5) / scatteringSide),
                                                    2.0 * (cosine + 0.5) / scatteringSide - 1.0));
        }
    }
}

Air::Medium Air::mediumAt(double radius) const
{
    const Vec3 densities = densitiesAt(air_, Kilometres(radius - ground_));
    const Rgb rayleigh =
        (air_.rayleighScattering * air_.rayleighScatteringScale * densities[0]).array().max(0.0);
    const Rgb mie = (air_.mieScattering * air_.mieScatteringScale * densities[1]).array().max(0.0);
    return {rayleigh, mie, extinctionPerKm(air_, densities).max(rayleigh + mie).max(1e-12)};
}

double Air::distanceToTop(double radius, double cosine) const
{
    return std::sqrt(std::max(square(radius * cosine) - square(radius) + square(top_), 0.0)) -
           radius * cosine;
}

Rgb Air::sunlightAt(double radius, double sunCosine) const
{
    if (sunCosine < 0.0 && square(radius) * (1.0 - square(sunCosine)) <= square(ground_)) {
        return Rgb::Zero();
    }
    const double step = distanceToTop(radius, sunCosine) / sunSteps;
    Vec3 densities = Vec3::Zero();
    for (int index = 0; index < sunSteps; ++index) {
        const double along = (index + placeInStep) * step;
        densities += densitiesAt(
            air_,
            Kilometres(std::sqrt(square(radius) + along * (along + 2.0 * radius * sunCosine)) - ground_));
    }
    return (-step * extinctionPerKm(air_, densities)).exp();
}

Rgb Air::crossStep(const Medium& medium, double length, Rgb& passed)
{
    const Rgb kept = (-length * medium.extinction).exp();
    const Rgb added = passed * (1.0 - kept) / medium.extinction;
    passed *= kept;
    return added;
}

Rgb Air::scatteredManyTimes(double radius, double sunCosine) const
{
    Rgb once = Rgb::Zero();
    Rgb again = Rgb::Zero();
    for (const double end : {top_, ground_}) {
        const double step = (end - radius) / scatteringSteps;
        Rgb passed = Rgb::Ones();
        for (int index = 0; index < scatteringSteps; ++index) {
            const double here = radius + (index + placeInStep) * step;
            const Medium medium = mediumAt(here);
            const Rgb scattered = (medium.rayleigh + medium.mie) * crossStep(medium, std::abs(step), passed);
            once += scattered * sunlightAt(here, sunCosine) / (4.0 * pi);
            again += scattered;
        }
        if (end == ground_) {
            once += passed * toLinear(air_.groundAlbedo) * sunlightAt(ground_, sunCosine) *
                    saturate(sunCosine) / pi;
        }
    }
    return std::max(air_.multiScatteringFactor, 0.0) * (once / 2.0) / (1.0 - again / 2.0).max(1e-3);
}

Rgb Air::lookUpScattered(double radius, double sunCosine) const
{
    const auto placeOf = [](double share) {
        return std::clamp(share * scatteringSide - 0.5, 0.0, scatteringSide - 1.000001);
    };
    const double x = placeOf((sunCosine + 1.0) / 2.0);
    const double y = placeOf((radius - ground_) / (top_ - ground_));
    const Rgb* low = &scattered_[static_cast<std::size_t>(y) * scatteringSide + static_cast<std::size_t>(x)];
    const auto along = [across = x - std::floor(x)](const Rgb* left) -> Rgb {
        return left[0] + (left[1] - left[0]) * across;
    };
    return along(low) + (along(low + scatteringSide) - along(low)) * (y - std::floor(y));
}

Rgb Air::luminance(double altitude, const Vec3& view, const Vec3& sun) const
{
    const double cosine = view.dot(sun);
    const double g = std::clamp(air_.mieAnisotropy, 0.0, 0.999);
    const double rayleighPhase = 3.0 * (1.0 + square(cosine)) / (16.0 * pi);
    const double miePhase = (1.0 - g * g) / (4.0 * pi * std::pow(1.0 + g * g - 2.0 * g * cosine, 1.5));
    const Vec3 eye(0.0, 0.0, ground_ + std::min(altitude, 0.9 * (top_ - ground_)));
    const double distance = distanceToTop(eye.z(), view.z());
    const double steps = 4.0 + 28.0 * saturate(distance / 150.0);
    const auto wholeSteps = static_cast<int>(steps);
    const auto boundary = [&](int index) {
        return index > wholeSteps ? distance : distance * index * index / (wholeSteps * steps);
    };
    Rgb sum = Rgb::Zero();
    Rgb passed = Rgb::Ones();
    for (int index = 0; index <= wholeSteps; ++index) {
        const double length = boundary(index + 1) - boundary(index);
        const Vec3 point = eye + view * (boundary(index) + placeInStep * length);
        const double radius = point.norm();
        const double sunCosine = point.dot(sun) / radius;
        const Medium medium = mediumAt(radius);
        sum += (sunlightAt(radius, sunCosine) * (medium.rayleigh * rayleighPhase + medium.mie * miePhase) +
                (medium.rayleigh + medium.mie) * lookUpScattered(radius, sunCosine)) *
               crossStep(medium, length, passed);
    }
    return sum * air_.skyLuminanceFactor.array().max(0.0);
}

SkyDome paintSky(const Air& air, Degrees sunElevation, double altitudeKm)
{
    constexpr int side = 64;
    constexpr auto rows = SkyDome::Rows::DenseAtHorizonAndZenith;
    const Vec3 sun(std::cos(toRadians(sunElevation)), 0.0, std::sin(toRadians(sunElevation)));
    LinearImage picture(side, side);
    for (int row = 0; row < side / 2; ++row) {
        for (int column = 0; column < side / 2; ++column) {
            const Vec3 view = SkyDome::directionAt((column + 0.5) / side, (row + 0.5) / side, rows);
            const Rgb nits = air.luminance(altitudeKm, view, sun);
            const Eigen::Array3f single =
                nits.allFinite() ? nits.min(1e12).cast<float>().eval() : Eigen::Array3f::Zero().eval();
            picture.pixels[picture.indexOf(column, row)] =
                picture.pixels[picture.indexOf(side - 1 - column, row)] = {single[0], single[1], single[2]};
        }
    }
    return {{}, std::move(picture), rows};
}

} // namespace

Shared<SkyDome> skyOfAtmosphere(const Atmosphere& air, Degrees sunElevation, Centimetres viewerHeight)
{
    struct Known {
        std::shared_ptr<const Air> air;
        Degrees elevation;
        double altitudeKm;
        Shared<SkyDome> sky;
    };
    constexpr std::size_t maxKnown = 8;
    static std::mutex mutex;
    static std::deque<Known> known;
    // In steps of 10 m, which change the lux by about a thousandth.
    Known wanted{nullptr, sunElevation,
                 0.005 + 0.01 * std::max(std::floor(viewerHeight.value() / 1000.0), 0.0)};
    std::unique_lock lock(mutex);
    for (const Known& entry : known) {
        if (entry.air->atmosphere() == air) {
            wanted.air = entry.air;
            if (entry.elevation == wanted.elevation && entry.altitudeKm == wanted.altitudeKm) {
                return entry.sky;
            }
        }
    }
    lock.unlock();
    wanted.air = wanted.air ? wanted.air : std::make_shared<const Air>(air);
    wanted.sky = Shared(paintSky(*wanted.air, sunElevation, wanted.altitudeKm));
    lock.lock();
    known.push_front(wanted);
    if (known.size() > maxKnown) {
        known.pop_back();
    }
    return wanted.sky;
}

} // namespace luxbench
