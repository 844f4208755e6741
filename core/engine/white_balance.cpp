#include "core/engine/white_balance.h"

#include "core/photometry/colour.h"

#include <Eigen/LU>

#include <algorithm>

namespace luxbench {

Matrix3 colourBalanceOf(const ExposureSettings& settings)
{
    using enum ExposureField;
    constexpr double neutralKelvin = 6500.0;
    Matrix3 tint =
        Vec3(settings[TintRed], settings[TintGreen], settings[TintBlue]).cwiseMax(0.0).asDiagonal();
    if (settings[WhiteTemp] == neutralKelvin) {
        return tint;
    }
    const Matrix3 xyzOfRgb{{0.4124564, 0.3575761, 0.1804375},
                           {0.2126729, 0.7151522, 0.0721750},
                           {0.0193339, 0.1191920, 0.9503041}};
    const Matrix3 bradford{{0.8951, 0.2664, -0.1614}, {-0.7502, 1.7135, 0.0367}, {0.0389, -0.0685, 1.0296}};
    const Matrix3 conesOfRgb = bradford * xyzOfRgb;
    const auto conesAt = [&conesOfRgb](double kelvin) -> Vec3 {
        return conesOfRgb * blackBodyColour(Kelvin(std::clamp(kelvin, 1500.0, 15000.0))).matrix();
    };
    const Vec3 gains = conesAt(neutralKelvin).cwiseQuotient(conesAt(settings[WhiteTemp]));
    const Vec3 applied = settings[TemperatureType] == 0.0 ? gains : Vec3(gains.cwiseInverse());
    return conesOfRgb.inverse() * applied.asDiagonal() * conesOfRgb * tint;
}

} // namespace luxbench
