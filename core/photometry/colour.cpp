#include "core/photometry/colour.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {

double decodeSrgb(double encoded)
{
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

double encodeSrgb(double linear)
{
    linear = saturate(linear);
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * std::pow(linear, 1.0 / 2.4) - 0.055;
}

Rgb toLinear(Srgb8 colour)
{
    return {decodeSrgb(colour.red / 255.0), decodeSrgb(colour.green / 255.0),
            decodeSrgb(colour.blue / 255.0)};
}

Rgb rec709Weights()
{
    return {0.2126390059, 0.7151686788, 0.0721923153};
}

double luminanceOf(const Rgb& colour)
{
    return (colour * rec709Weights()).sum();
}

Rgb blackBodyColour(Kelvin temperature)
{
    // Krystek's 1985 fit of the Planckian locus in CIE 1960 (u, v).
    const double t = temperature.value();
    const double u = (0.860117757 + 1.54118254e-4 * t + 1.28641212e-7 * t * t) /
                     (1.0 + 8.42420235e-4 * t + 7.08145163e-7 * t * t);
    const double v = (0.317398726 + 4.22806245e-5 * t + 4.20481691e-8 * t * t) /
                     (1.0 - 2.89741816e-5 * t + 1.61456053e-7 * t * t);
    const Eigen::Vector3d xyz(3.0 * u / (2.0 * v), 1.0, (4.0 - u - 10.0 * v) / (2.0 * v));
    const Eigen::Matrix3d xyzToRgb{{3.2409699417, -1.5373831775, -0.4986107602},
                                   {-0.9692436363, 1.8759675015, 0.0415550573},
                                   {0.0556300798, -0.2039769589, 1.0569715143}};
    return (xyzToRgb * xyz).array();
}

} // namespace luxbench
