#include "core/engine/colour_pipeline.h"

#include "core/base/geometry.h"
#include "core/base/maths.h"

#include <cmath>

namespace luxbench {
namespace {

/// A change of primaries, and the way back.
struct Conversion {
    Matrix3 forward;
    Matrix3 backward = forward.inverse();
};

struct Conversions {
    Conversion srgbToAp1{Matrix3{{0.6130974024, 0.3395231461, 0.0473794514},
                                 {0.0701937225, 0.9163538791, 0.0134523986},
                                 {0.0206155929, 0.1095697730, 0.8698146342}}};
    Conversion ap1ToAp0{Matrix3{{0.6954522414, 0.1406786965, 0.1638690622},
                                {0.0447945634, 0.8596711185, 0.0955343182},
                                {-0.0055258826, 0.0040252103, 1.0015006723}}};
    Conversion blue{
        Matrix3{{0.9386393778, 0.0, 0.0613606221}, {0.0, 0.8307941329, 0.1692058670}, {0.0, 0.0, 1.0}}};
    Matrix3 expand{{1.3704123719, -0.3292921878, -0.0636831193},
                   {-0.0834334918, 1.0970927480, -0.0108613797},
                   {-0.0257933209, -0.0986257988, 1.2036949527}};
};

double ap1Luminance(const Vec3& colour)
{
    return 0.2722287168 * colour.x() + 0.6740817658 * colour.y() + 0.0536895174 * colour.z();
}

Vec3 blendedToward(const Matrix3& matrix, const Vec3& colour, double amount)
{
    return colour + (matrix * colour - colour) * amount;
}

Vec3 desaturated(const Vec3& colour, double saturation)
{
    return colour * saturation + Vec3::Constant(ap1Luminance(colour) * (1.0 - saturation));
}

/// Only bright, saturated colours are pushed outward.
double gamutExpansion(const Vec3& ap1, double amount)
{
    const double luminance = ap1Luminance(ap1);
    if (luminance <= 0.0) {
        return 0.0;
    }
    const double chromaSquared = (ap1 / luminance - Vec3::Ones()).squaredNorm();
    return (1.0 - std::pow(16.0, -chromaSquared)) * (1.0 - std::pow(16.0, -amount * square(luminance)));
}

/// ACES lifts dark, saturated colours by up to 5%.
double glowGain(const Vec3& ap0, double saturation)
{
    const double chroma =
        std::sqrt((square(ap0.x() - ap0.y()) + square(ap0.y() - ap0.z()) + square(ap0.z() - ap0.x())) / 2.0);
    const double brightness = std::max((ap0.sum() + 1.75 * chroma) / 3.0, 1e-10);
    const double x = (saturation - 0.4) / 0.2;
    const double sigmoid = (1.0 + std::copysign(1.0 - square(saturate(1.0 - std::abs(x) / 2.0)), x)) / 2.0;
    return 1.0 + 0.05 * sigmoid * saturate(0.08 / brightness - 0.5);
}

/// 1 for a pure red hue, and 0 from 67.5 degrees either side of it.
double redness(const Vec3& ap0)
{
    const Degrees hue =
        fromRadians(std::atan2(std::numbers::sqrt3 * (ap0.y() - ap0.z()), 2.0 * ap0.x() - ap0.y() - ap0.z()));
    const double t = saturate(1.0 - std::abs(hue.value()) / 67.5);
    return square(t * t * (3.0 - 2.0 * t));
}

Vec3 withAcesLook(Vec3 ap0)
{
    const double most = ap0.maxCoeff();
    const double saturation =
        (std::max(most, 1e-10) - std::max(ap0.minCoeff(), 1e-10)) / std::max(most, 0.01);
    ap0 *= glowGain(ap0, saturation);
    ap0.x() += redness(ap0) * saturation * (0.03 - ap0.x()) * (1.0 - 0.82);
    return ap0;
}

} // namespace

Tonemapper tonemapperOf(const ExposureSettings& settings)
{
    return {settings.film(), settings[ExposureField::BlueCorrection], settings[ExposureField::ExpandGamut]};
}

Rgb tonemapped(const Tonemapper& tonemapper, const Rgb& exposed)
{
    static const Conversions to;
    Vec3 colour = to.srgbToAp1.forward * exposed.matrix();
    colour = blendedToward(to.expand, colour, gamutExpansion(colour, tonemapper.expandGamut));
    colour = blendedToward(to.blue.forward, colour, tonemapper.blueCorrection);
    colour = to.ap1ToAp0.backward * withAcesLook(to.ap1ToAp0.forward * colour);
    colour = desaturated(colour.cwiseMax(0.0), 0.96);
    for (double& channel : colour) {
        channel = filmResponse(tonemapper.film, channel);
    }
    colour = desaturated(colour, 0.93).cwiseMax(0.0);
    colour = blendedToward(to.blue.backward, colour, tonemapper.blueCorrection);
    return (to.srgbToAp1.backward * colour).array().max(0.0);
}

} // namespace luxbench
