#include "core/photometry/distribution.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {
namespace {

struct Bracket {
    std::size_t below = 0;
    double share = 0.0; ///< Of the way to the next angle.
};

Bracket bracketOf(const std::vector<double>& angles, double angle)
{
    const auto above = std::upper_bound(angles.begin() + 1, angles.end() - 1, angle);
    const double low = *(above - 1);
    return {static_cast<std::size_t>(above - angles.begin()) - 1, saturate((angle - low) / (*above - low))};
}

struct PlaneSample {
    double degrees = 0.0; ///< From the pole that the luminaire shines towards.
    double candelas = 0.0;
};

/// Every corner of the plane's curve, in order, so that it is straight between them.
std::vector<PlaneSample> planeSamples(const LightProfile& profile, Degrees horizontal, bool isUplight)
{
    constexpr double justOutside = 1e-6;
    std::vector<double> corners = profile.verticalDegrees;
    corners.insert(corners.end(), {std::max(corners.front() - justOutside, 0.0),
                                   std::min(corners.back() + justOutside, 180.0), 0.0, 90.0, 180.0});
    std::vector<PlaneSample> samples;
    for (const double vertical : corners) {
        for (const double side : {-1.0, 1.0}) {
            samples.push_back({side * (isUplight ? 180.0 - vertical : vertical),
                               candelasInPlane(profile, horizontal, Degrees(side * vertical)).value()});
        }
    }
    std::ranges::stable_sort(samples, {}, &PlaneSample::degrees);
    return samples;
}

/// Starts from the last lit direction before the horizon, and goes on past it only while the light lasts.
double lastLitAngle(const std::vector<PlaneSample>& samples, double threshold)
{
    double edge = -180.0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const PlaneSample& here = samples[index];
        const PlaneSample& next = samples[std::min(index + 1, samples.size() - 1)];
        if (here.candelas >= threshold) {
            const bool fades = next.candelas < threshold;
            edge = std::lerp(here.degrees, next.degrees,
                             fades ? (here.candelas - threshold) / (here.candelas - next.candelas) : 0.0);
        } else if (here.degrees >= 90.0) {
            break;
        }
    }
    return edge;
}

Degrees widthInPlane(const LightProfile& profile, Degrees horizontal, Fraction share)
{
    std::vector<PlaneSample> samples =
        planeSamples(profile, horizontal, peakDirection(profile).vertical > Degrees(90.0));
    const double threshold = share.value() * std::ranges::max(samples, {}, &PlaneSample::candelas).candelas;
    if (threshold <= 0.0) {
        return {};
    }
    const double oneEdge = lastLitAngle(samples, threshold);
    std::ranges::reverse(samples);
    for (PlaneSample& sample : samples) {
        sample.degrees = -sample.degrees;
    }
    return Degrees(std::max(oneEdge + lastLitAngle(samples, threshold), 0.0));
}

} // namespace

Candelas candelasAt(const LightProfile& profile, ProfileAngles angles)
{
    constexpr double rounding = 1e-9;
    const std::vector<double>& verticals = profile.verticalDegrees;
    const double vertical = angles.vertical.value();
    if (vertical < verticals.front() - rounding || vertical > verticals.back() + rounding) {
        return {};
    }
    const Bracket up = bracketOf(verticals, vertical);
    const Bracket round = bracketOf(profile.horizontalDegrees, angles.horizontal.value());
    const auto inPlane = [&](std::size_t plane) {
        const std::size_t at = plane * verticals.size() + up.below;
        return std::lerp(profile.candelas[at], profile.candelas[at + 1], up.share);
    };
    return Candelas(std::lerp(inPlane(round.below), inPlane(round.below + 1), round.share));
}

Candelas candelasInPlane(const LightProfile& profile, Degrees horizontal, Degrees fromNadir)
{
    const double turn =
        std::fmod(horizontal.value() + (std::signbit(fromNadir.value()) ? 180.0 : 0.0), 360.0);
    return candelasAt(profile, {Degrees(std::abs(fromNadir.value())), Degrees(turn)});
}

ProfileAngles peakDirection(const LightProfile& profile)
{
    const auto at =
        static_cast<std::size_t>(std::ranges::max_element(profile.candelas) - profile.candelas.begin());
    const std::size_t count = profile.verticalDegrees.size();
    return {Degrees(profile.verticalDegrees[at % count]), Degrees(profile.horizontalDegrees[at / count])};
}

Candelas ringMean(const LightProfile& profile, std::size_t verticalIndex)
{
    const std::vector<double>& planes = profile.horizontalDegrees;
    const std::size_t count = profile.verticalDegrees.size();
    double sum = 0.0;
    for (std::size_t plane = 1; plane < planes.size(); ++plane) {
        const std::size_t at = plane * count + verticalIndex;
        sum +=
            (profile.candelas[at - count] + profile.candelas[at]) / 2.0 * (planes[plane] - planes[plane - 1]);
    }
    return Candelas(sum / 360.0);
}

Lumens fluxOf(const LightProfile& profile)
{
    return fluxOf(profile, [](double) { return 1.0; });
}

Lumens fluxOf(const LightProfile& profile, const std::function<double(double)>& weight)
{
    constexpr double widestStepDegrees = 0.05;
    const std::vector<double>& verticals = profile.verticalDegrees;
    double flux = 0.0;
    double from = ringMean(profile, 0).value();
    for (std::size_t index = 1; index < verticals.size(); ++index) {
        const double to = ringMean(profile, index).value();
        const double span = verticals[index] - verticals[index - 1];
        const int steps = static_cast<int>(std::ceil(span / widestStepDegrees));
        for (int step = 0; step < steps; ++step) {
            const double share = (step + 0.5) / steps;
            const double angle = toRadians(Degrees(verticals[index - 1] + span * share));
            flux += std::lerp(from, to, share) * weight(std::cos(angle)) * std::sin(angle) *
                    toRadians(Degrees(span / steps));
        }
        from = to;
    }
    return Lumens(2.0 * pi * flux);
}

Spread spreadOf(const LightProfile& profile, Fraction share)
{
    return {widthInPlane(profile, Degrees(0.0), share), widthInPlane(profile, Degrees(90.0), share)};
}

} // namespace luxbench
