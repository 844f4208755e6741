#include "core/solver/gather/smoothing.h"

#include "core/base/maths.h"

#include <array>
#include <cmath>

namespace luxbench {
namespace {

/// A wider fit stands only while it is within this many standard deviations of every narrower one.
constexpr double mostDeviations = 3.5;

struct Fit {
    Estimate curve; ///< At the centre.
    Estimate mean;
};

void addWeighted(Estimate& sum, const Estimate& reading, double weight)
{
    sum.lux += weight * reading.lux;
    sum.variance += square(weight) * reading.variance;
}

/// A curve through a much brighter stretch, such as a doorway, rings in the dark beside it.
bool takesInOtherLight(const Fit& wider, const Fit& narrower)
{
    constexpr double mostContrast = 0.2;
    const double step = std::abs(wider.mean.lux - narrower.mean.lux);
    const double variance = std::max(narrower.mean.variance, wider.mean.variance);
    return step > mostContrast * narrower.mean.lux && square(step) > square(mostDeviations) * variance;
}

/// A parabola by least squares, with weights that fall to 0 at `radius`. A straight line would lower every
/// peak, and the mean with them.
Fit fitAt(std::span<const Estimate> run, std::ptrdiff_t centre, double radius)
{
    const auto reach = static_cast<std::ptrdiff_t>(std::ceil(radius)) - 1;
    const std::ptrdiff_t first = std::max(-reach, -centre);
    const std::ptrdiff_t last = std::min(reach, std::ssize(run) - 1 - centre);
    if (last - first < 3) {
        return {run[static_cast<std::size_t>(centre)], run[static_cast<std::size_t>(centre)]};
    }
    const double step = 1.0 / radius;
    std::array<double, 5> moments{};
    for (std::ptrdiff_t offset = first; offset <= last; ++offset) {
        const double x = static_cast<double>(offset) * step;
        double term = 1.0 - square(x);
        for (double& moment : moments) {
            moment += term;
            term *= x;
        }
    }
    // The first row of the inverse of the normal equations gives the value at the centre.
    const auto [m0, m1, m2, m3, m4] = moments;
    const double constant = m2 * m4 - m3 * m3;
    const double linear = m2 * m3 - m1 * m4;
    const double quadratic = m1 * m3 - m2 * m2;
    const double scale = 1.0 / (m0 * constant + m1 * linear + m2 * quadratic);
    Fit fit;
    for (std::ptrdiff_t offset = first; offset <= last; ++offset) {
        const double x = static_cast<double>(offset) * step;
        const double weight = (1.0 - square(x)) * (constant + x * (linear + x * quadratic)) * scale;
        const Estimate& reading = run[static_cast<std::size_t>(centre + offset)];
        addWeighted(fit.curve, reading, weight);
        addWeighted(fit.mean, reading, (1.0 - square(x)) / m0);
    }
    return fit;
}

} // namespace

std::vector<Estimate> smoothed(std::span<const Estimate> run, double radius)
{
    std::vector<Estimate> result(run.begin(), run.end());
    if (radius <= 2.0) {
        return result;
    }
    const int halvings = static_cast<int>(std::ceil(std::log2(radius))) - 1;
    for (std::ptrdiff_t centre = 0; centre < std::ssize(run); ++centre) {
        const Fit widest = fitAt(run, centre, radius);
        Fit best = widest;
        double least = -HUGE_VAL;
        double most = HUGE_VAL;
        for (int halving = halvings; halving >= 0; --halving) {
            const Fit fit = halving == 0 ? widest : fitAt(run, centre, std::ldexp(radius, -halving));
            const bool isPastOneCell = halving < halvings - 1;
            if (fit.curve.lux < least || fit.curve.lux > most ||
                (isPastOneCell && takesInOtherLight(fit, best))) {
                break;
            }
            best = fit;
            // Cells whose few paths all missed the light show no variance, but are no surer for it.
            const double doubt =
                mostDeviations *
                std::sqrt(std::max(fit.curve.variance, std::ldexp(widest.curve.variance, halving)));
            least = std::max(least, fit.curve.lux - doubt);
            most = std::min(most, fit.curve.lux + doubt);
        }
        result[static_cast<std::size_t>(centre)] = best.curve;
    }
    return result;
}

} // namespace luxbench
