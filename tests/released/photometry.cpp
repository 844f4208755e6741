// What core/photometry declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/photometry/colour.h"
#include "core/photometry/distribution.h"
#include "core/photometry/goniometry.h"
#include "core/photometry/light_levels.h"
#include "core/photometry/light_profile.h"
#include "core/photometry/lux_ramp.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void photometryPromises()
{
    // core/photometry/colour.h
    static_assert(std::same_as<Rgb, Eigen::Array3d>);
    AGGREGATE(Srgb8, FIELD(red, std::uint8_t), FIELD(green, std::uint8_t), FIELD(blue, std::uint8_t));
    static_assert(std::equality_comparable<Srgb8>);
    function<double(double)>(decodeSrgb);
    function<double(double)>(encodeSrgb);
    function<Rgb(Srgb8)>(toLinear);
    function<Rgb()>(rec709Weights);
    function<double(const Rgb&)>(luminanceOf);
    function<Rgb(Kelvin)>(blackBodyColour);

    // core/photometry/distribution.h
    AGGREGATE(ProfileAngles, FIELD(vertical, Degrees), FIELD(horizontal, Degrees));
    function<Candelas(const LightProfile&, ProfileAngles)>(candelasAt);
    function<Candelas(const LightProfile&, Degrees, Degrees)>(candelasInPlane);
    function<ProfileAngles(const LightProfile&)>(peakDirection);
    function<Candelas(const LightProfile&, std::size_t)>(ringMean);
    function<Lumens(const LightProfile&)>(fluxOf);
    function<Lumens(const LightProfile&, const std::function<double(double)>&)>(fluxOf);
    constant<Fraction>(beamShare);
    constant<Fraction>(fieldShare);
    AGGREGATE(Spread, FIELD(alongC0, Degrees), FIELD(alongC90, Degrees));
    method<Degrees() const>(&Spread::mean);
    function<Spread(const LightProfile&, Fraction)>(spreadOf);

    // core/photometry/goniometry.h
    AGGREGATE(MeasuredTable, FIELD(verticalDegrees, std::vector<double>),
              FIELD(horizontalDegrees, std::vector<double>), FIELD(candelas, std::vector<double>));
    AGGREGATE(Mirrors, FIELD(inC0, bool), FIELD(inC90, bool));
    function<LightProfile(const MeasuredTable&, Mirrors)>(fromTypeC);
    ENUMERATORS(AimedType, A, B);
    function<LightProfile(const MeasuredTable&, AimedType)>(fromAimedType);

    // core/photometry/light_levels.h
    constant<double>(middleGrey);
    function<double(double)>(coneSolidAngle);
    function<Lux(Candelas, Centimetres)>(inverseSquare);
    function<Nits(Lux, double)>(matteLuminance);
    function<double(Lux)>(toFootCandles);
    function<Stops(double)>(stopsOf);
    function<double(Stops)>(ratioOf);
    AGGREGATE(CameraSettings, FIELD(fStop, double), FIELD(shutterSpeedPerSecond, double), FIELD(iso, double));
    function<Ev100(const CameraSettings&)>(ev100FromCamera);
    ENUMERATORS(CameraControl, Aperture, Shutter, Iso);
    function<CameraSettings(CameraSettings, CameraControl, Ev100)>(cameraForEv100);
    function<Ev100(Lux)>(incidentMeterEv100);

    // core/photometry/light_profile.h
    AGGREGATE(LightProfile, FIELD(name, std::string), FIELD(verticalDegrees, std::vector<double>),
              FIELD(horizontalDegrees, std::vector<double>), FIELD(candelas, std::vector<double>),
              FIELD(source, std::string), FIELD(peakCandelas, double));
    static_assert(std::equality_comparable<LightProfile>);

    // core/photometry/lux_ramp.h
    constant<std::array<Srgb8, 8>>(luxRampColours);
}

} // namespace luxbench::test::released
