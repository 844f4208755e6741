#include "core/engine/tone_curve.h"

#include "core/base/maths.h"
#include "core/photometry/colour.h"
#include "core/photometry/light_levels.h"

#include <cmath>

namespace luxbench {

double filmResponse(const FilmCurve& curve, double exposed)
{
    // The floors keep a slider at the end of its travel from dividing by zero.
    constexpr double least = 1e-6;
    const double slope = std::max(curve.slope, least);
    const double toeScale = std::max(1.0 + curve.blackClip - curve.toe, least);
    const double shoulderScale = std::max(1.0 + curve.whiteClip - curve.shoulder, least);
    const double greyOnToe =
        std::clamp((middleGrey + curve.blackClip) / toeScale - 1.0, least - 1.0, 1.0 - least);
    const double toeEnd =
        std::log10(middleGrey) + (curve.toe > 0.8 ? (1.0 - middleGrey - curve.toe) / slope
                                                  : -toeScale / slope * std::atanh(greyOnToe));
    const double shoulderStart = toeEnd + (curve.shoulder + curve.toe - 1.0) / slope;

    const double z = std::log10(std::max(exposed, 1e-30));
    const double line = 1.0 - curve.toe + slope * (z - toeEnd);
    const double low =
        z < toeEnd ? 1.0 - curve.toe + toeScale * std::tanh(slope * (z - toeEnd) / toeScale) : line;
    const double high =
        z > shoulderStart
            ? curve.shoulder + shoulderScale * std::tanh(slope * (z - shoulderStart) / shoulderScale)
            : line;
    const double t =
        saturate((z - std::min(toeEnd, shoulderStart)) / std::max(std::abs(shoulderStart - toeEnd), least));
    return std::lerp(low, high, t * t * (3.0 - 2.0 * t));
}

double displayLevel(const FilmCurve& curve, double exposed)
{
    return 255.0 * encodeSrgb(filmResponse(curve, exposed));
}

double leastVisibleStep(const FilmCurve& curve)
{
    constexpr int samplesPerStop = 8;
    const auto exposedAt = [](int sample) { return middleGrey * std::exp2(1.0 * sample / samplesPerStop); };
    double steepest = 1.0;
    for (int sample = -10 * samplesPerStop; sample < 6 * samplesPerStop; ++sample) {
        const double from = exposedAt(sample);
        const double to = exposedAt(sample + 1);
        steepest = std::max(steepest, (displayLevel(curve, to) - displayLevel(curve, from)) / (to - from));
    }
    return 1.0 / steepest;
}

} // namespace luxbench
