#include "core/solver/gather/smoothing.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {
namespace {

/// A wider fit stands only while it is within this many standard deviations of every narrower one.
constexpr double mostDeviations = 2.5;

/// Weighted least squares, with weights that fall as a parabola to 0 at `radius`.
Estimate fitAt(std::span<const Estimate> run, std::ptrdiff_t centre, double radius)
{
    const auto reach = static_cast<std::ptrdiff_t>(std::ceil(radius)) - 1;
    const std::ptrdiff_t first = std::max(-reach, -centre);
    const std::ptrdiff_t last = std::min(reach, std::ssize(run) - 1 - centre);
    const double inverseSquare = 1.0 / square(radius);
    double sum = 0.0;
    double moment = 0.0;
    double spread = 0.0;
    for (std::ptrdiff_t offset = first; offset <= last; ++offset) {
        const auto x = static_cast<double>(offset);
        const double weight = 1.0 - square(x) * inverseSquare;
        sum += weight;
        moment += weight * x;
        spread += weight * square(x);
    }
    if (first == last) {
        return run[static_cast<std::size_t>(centre)];
    }
    const double scale = 1.0 / (sum * spread - square(moment));
    Estimate fit;
    for (std::ptrdiff_t offset = first; offset <= last; ++offset) {
        const auto x = static_cast<double>(offset);
        const double weight = (1.0 - square(x) * inverseSquare) * (spread - moment * x) * scale;
        const Estimate& reading = run[static_cast<std::size_t>(centre + offset)];
        fit.lux += weight * reading.lux;
        fit.variance += square(weight) * reading.variance;
    }
    return fit;
}

} // namespace

std::vector<Estimate> smoothed(std::span<const Estimate> run, double radius)
{
    std::vector<Estimate> result(run.begin(), run.end());
    if (radius <= 1.0) {
        return result;
    }
    const int halvings = static_cast<int>(std::ceil(std::log2(radius))) - 1;
    for (std::ptrdiff_t centre = 0; centre < std::ssize(run); ++centre) {
        Estimate& best = result[static_cast<std::size_t>(centre)];
        // A cell whose few paths all missed the light has no variance of its own, but is no surer for it.
        const Estimate widest = fitAt(run, centre, radius);
        double least = -HUGE_VAL;
        double most = HUGE_VAL;
        for (int halving = halvings + 1; halving >= 0; --halving) {
            const Estimate fit = halving > halvings ? best
                                 : halving == 0     ? widest
                                                    : fitAt(run, centre, std::ldexp(radius, -halving));
            if (fit.lux < least || fit.lux > most) {
                break;
            }
            best = fit;
            const double doubt =
                mostDeviations * std::sqrt(std::max(fit.variance, std::ldexp(widest.variance, halving)));
            least = std::max(least, fit.lux - doubt);
            most = std::min(most, fit.lux + doubt);
        }
    }
    return result;
}

} // namespace luxbench
