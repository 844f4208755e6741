// What core/engine declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/engine/adaptation.h"
#include "core/engine/area_sources.h"
#include "core/engine/atmosphere.h"
#include "core/engine/camera.h"
#include "core/engine/colour_pipeline.h"
#include "core/engine/cone.h"
#include "core/engine/emitter.h"
#include "core/engine/exposure.h"
#include "core/engine/exposure_settings.h"
#include "core/engine/falloff.h"
#include "core/engine/ies.h"
#include "core/engine/light.h"
#include "core/engine/project_settings.h"
#include "core/engine/sky.h"
#include "core/engine/tone_curve.h"
#include "core/engine/units.h"
#include "core/engine/version.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void enginePromises()
{
    // core/engine/adaptation.h
    function<Ev100(double, Ev100, Ev100, const ExposureSettings&)>(adaptedAfter);

    // core/engine/area_sources.h
    AGGREGATE(Capsule, FIELD(radius, Centimetres), FIELD(length, Centimetres));
    AGGREGATE(CapsuleTerms, FIELD(inverseSquarePerSquareCm, double), FIELD(cosine, double));
    function<CapsuleTerms(const Capsule&, const Vec3&, const Vec3&)>(capsuleTerms);
    AGGREGATE(Panel, FIELD(halfWidth, Centimetres), FIELD(halfHeight, Centimetres),
              FIELD(doorDepth, Centimetres), FIELD(doorSlope, double));
    function<Panel(const Light&)>(panelOf);
    constant<double>(rectGain);
    function<double(const Panel&, const Vec3&, const Vec3&)>(panelLuxPerCandela);
    function<Fraction(const Panel&)>(barnDoorTransmission);

    // core/engine/atmosphere.h
    AGGREGATE(Atmosphere, FIELD(groundRadius, Kilometres), FIELD(height, Kilometres),
              FIELD(rayleighScattering, Vec3), FIELD(rayleighScatteringScale, double),
              FIELD(rayleighDistribution, Kilometres), FIELD(mieScattering, Vec3),
              FIELD(mieScatteringScale, double), FIELD(mieAbsorption, Vec3),
              FIELD(mieAbsorptionScale, double), FIELD(mieDistribution, Kilometres),
              FIELD(ozoneAbsorption, Vec3), FIELD(ozoneAbsorptionScale, double), FIELD(ozoneTent, Vec3),
              FIELD(leastElevation, Degrees));
    static_assert(std::equality_comparable<Atmosphere>);
    function<Rgb(const Atmosphere&, Degrees)>(transmittance);
    function<Rgb(const Atmosphere&, Degrees, const EngineVersion&)>(sunFactor);
    function<Degrees(const Rotator&)>(sunElevation);

    // core/engine/camera.h
    ENUMERATORS(CameraKind, Cine, Plain, SceneCapture);
    AGGREGATE(Camera, FIELD(kind, CameraKind), FIELD(overrides, ExposureOverrides),
              FIELD(blendWeight, Fraction), FIELD(focalLengthMm, double), FIELD(sensorWidthMm, double),
              FIELD(sensorHeightMm, double), FIELD(aperture, double), FIELD(fieldOfView, Degrees),
              FIELD(aspectRatio, double), FIELD(capturesEveryFrame, bool),
              FIELD(alwaysPersistsRenderingState, bool));
    static_assert(std::equality_comparable<Camera>);
    function<Degrees(const Camera&)>(horizontalFieldOfView);
    function<double(const Camera&)>(aspectRatioOf);
    function<ExposureOverrides(const Camera&)>(exposureOverridesOf);

    // core/engine/colour_pipeline.h
    AGGREGATE(Tonemapper, FIELD(film, FilmCurve), FIELD(blueCorrection, double), FIELD(expandGamut, double));
    function<Tonemapper(const ExposureSettings&)>(tonemapperOf);
    function<Rgb(const Tonemapper&, const Rgb&)>(tonemapped);

    // core/engine/cone.h
    AGGREGATE(Cone, FIELD(inner, Degrees), FIELD(outer, Degrees), FIELD(cosInner, double),
              FIELD(cosOuter, double));
    function<Cone(const Light&, const EngineVersion&)>(coneOf);
    function<double(const Cone&, double)>(coneMask);
    function<double(const Cone&)>(coneMaskIntegral);
    function<Degrees(const Cone&)>(halfPeakAngle);

    // core/engine/emitter.h
    AGGREGATE(Emitter, FIELD(kind, LightKind), FIELD(position, Vec3), FIELD(axes, Matrix3),
              FIELD(strength, double), FIELD(radius, Centimetres),
              FIELD(falloffExponent, std::optional<double>), FIELD(cone, Cone), FIELD(capsule, Capsule),
              FIELD(panel, Panel), FIELD(isLowerHemisphereBlack, bool), FIELD(colour, Rgb),
              FIELD(profile, Shared<LightProfile>), FIELD(castsShadows, bool), FIELD(sourceAngle, Degrees),
              FIELD(channels, unsigned int), FIELD(actor, std::uint32_t));
    function<Emitter(const Light&, const Transform&, const EngineVersion&, const Atmosphere*)>(makeEmitter);
    CALLABLE_WITH(makeEmitter, const Light&, const Transform&, const EngineVersion&);
    function<Lux(const Emitter&, const Vec3&, const Vec3&)>(illuminance);
    function<std::optional<Candelas>(const Emitter&)>(peakIntensity);
    function<std::optional<Lumens>(const Emitter&)>(emittedFlux);

    // core/engine/exposure.h
    function<Nits(Ev100, const ProjectSettings&)>(whitePointFromEv100);
    function<Ev100(Nits, const ProjectSettings&)>(ev100FromWhitePoint);
    function<Nits(double, const ProjectSettings&)>(whitePointFromLimit);
    function<double(Ev100, const ProjectSettings&)>(limitFromEv100);
    AGGREGATE(WhitePointRange, FIELD(least, Nits), FIELD(most, Nits));
    method<bool() const>(&WhitePointRange::isFixed);
    function<WhitePointRange(const ExposureSettings&, const ProjectSettings&)>(whitePointRange);
    function<Nits(const WhitePointRange&, Nits)>(adaptedWhitePoint);
    function<double(Nits, Stops)>(exposureScale);
    function<Ev100(Lux, Stops, const ProjectSettings&)>(ev100ForMiddleGrey);
    function<Message(ExposureField, const ExposureSettings&)>(whyIgnored);
    function<Message(const ProjectSettings&)>(whyLensAttenuationIsIgnored);

    // core/engine/exposure_settings.h
    ENUMERATORS(ExposureField, Method, Bias, MinBrightness, MaxBrightness, ApplyPhysicalCamera, Aperture,
                ShutterSpeed, Iso, SpeedUp, SpeedDown, LowPercent, HighPercent, HistogramLogMin,
                HistogramLogMax, FilmSlope, FilmToe, FilmShoulder, FilmBlackClip, FilmWhiteClip,
                BlueCorrection, ExpandGamut, LocalHighlightContrast, LocalShadowContrast);
    constant<std::array<ExposureField, 23>>(exposureFields);
    static_assert(std::derived_from<ExposureSettings, PerExposureField<double>>);
    constructor<ExposureSettings>();
    method<MeteringMode() const>(&ExposureSettings::method);
    method<Stops() const>(&ExposureSettings::bias);
    method<bool() const>(&ExposureSettings::appliesPhysicalCamera);
    method<CameraSettings() const>(&ExposureSettings::camera);
    method<FilmCurve() const>(&ExposureSettings::film);
    static_assert(std::same_as<ExposureOverrides, PerExposureField<std::optional<double>>>);
    function<bool(ExposureField)>(isDiscrete);
    function<ExposureSettings(bool)>(engineDefaultExposure);
    function<ExposureOverrides(const ProjectSettings&)>(projectExposure);
    function<ExposureSettings(const ProjectSettings&)>(volumeDefaultExposure);
    function<void(ExposureSettings&, const ExposureOverrides&, Fraction)>(blend);

    // core/engine/falloff.h
    function<Fraction(Centimetres, Centimetres)>(radiusWindow);
    function<Centimetres(Fraction, Centimetres)>(radiusKeeping);
    function<Centimetres(Lux, Candelas)>(radiusLosingAtMost);
    function<Fraction(Centimetres, Centimetres, double)>(exponentFalloff);
    function<Centimetres(Fraction, Centimetres, double)>(exponentRadiusKeeping);

    // core/engine/ies.h
    function<ProfileAngles(const Vec3&)>(profileAnglesOf);
    function<double(const LightProfile&, const Vec3&)>(profileShare);
    function<bool(const Light&)>(hasProfile);
    function<bool(const Light&)>(takesIesIntensity);
    function<std::optional<double>(const Light&)>(iesIntensityOf);
    function<Lumens(const LightProfile&)>(fluxRepeatedPastEdges);

    // core/engine/light.h
    ENUMERATORS(LightKind, Point, Spot, Rect, Directional, Sky);
    ENUMERATORS(IntensityUnit, Unitless, Candelas, Lumens, Ev, Nits);
    ENUMERATORS(Mobility, Static, Stationary, Movable);
    ENUMERATORS(SkySource, CapturedScene, SpecifiedCubemap);
    AGGREGATE(
        Light, FIELD(kind, LightKind), FIELD(intensity, double), FIELD(unit, IntensityUnit),
        FIELD(colour, Srgb8), FIELD(usesTemperature, bool), FIELD(temperature, Kelvin),
        FIELD(mobility, Mobility), FIELD(affectsWorld, bool), FIELD(isVisible, bool),
        FIELD(attenuationRadius, Centimetres), FIELD(sourceRadius, Centimetres),
        FIELD(sourceLength, Centimetres), FIELD(usesInverseSquare, bool), FIELD(falloffExponent, double),
        FIELD(innerCone, Degrees), FIELD(outerCone, Degrees), FIELD(sourceWidth, Centimetres),
        FIELD(sourceHeight, Centimetres), FIELD(barnDoorAngle, Degrees), FIELD(barnDoorLength, Centimetres),
        FIELD(keepsRectEvFault, bool), FIELD(isAtmosphereSun, bool), FIELD(skySource, SkySource),
        FIELD(cubemap, std::string), FIELD(capturesInRealTime, bool), FIELD(isLowerHemisphereBlack, bool),
        FIELD(assumedSkyLuminance, Nits), FIELD(iesTexture, std::string), FIELD(usesIesIntensity, bool),
        FIELD(lightFunction, std::string), FIELD(iesBrightnessScale, double),
        FIELD(profile, Shared<LightProfile>), FIELD(castsShadows, bool), FIELD(sourceAngle, Degrees),
        FIELD(isOnChannel0, bool), FIELD(isOnChannel1, bool), FIELD(isOnChannel2, bool),
        FIELD(isLocked, bool));
    static_assert(std::equality_comparable<Light>);
    function<Light(LightKind, const EngineVersion&)>(classDefaultLight);
    function<bool(LightKind)>(isLocal);
    function<bool(const Light&)>(usesExponentFalloff);
    function<Rgb(const Light&, const EngineVersion&)>(colourOf);
    function<Rgb(Kelvin, const EngineVersion&)>(temperatureColour);

    // core/engine/project_settings.h
    ENUMERATORS(MeteringMode, Histogram, Basic, Manual);
    AGGREGATE(ProjectSettings, FIELD(engine, const EngineVersion*), FIELD(hasExtendedRange, bool),
              FIELD(lensAttenuation, double), FIELD(hasAutoExposure, bool),
              FIELD(meteringMode, std::optional<MeteringMode>), FIELD(exposureBias, std::optional<Stops>),
              FIELD(defaultUnit, IntensityUnit), FIELD(skyIntensityMultiplier, double),
              FIELD(localHighlightContrast, std::optional<double>),
              FIELD(localShadowContrast, std::optional<double>), FIELD(cachedLightingPreExposure, double),
              FIELD(allowsStaticLighting, bool));
    static_assert(std::equality_comparable<ProjectSettings>);
    method<IntensityUnit() const>(&ProjectSettings::usableDefaultUnit);

    // core/engine/sky.h
    constant<std::string_view>(stockDaylightCubemap);
    function<bool(const Light&)>(usesStockCubemap);
    function<std::optional<Rgb>(const Light&)>(skyIlluminanceFacingUp);

    // core/engine/tone_curve.h
    AGGREGATE(FilmCurve, FIELD(slope, double), FIELD(toe, double), FIELD(shoulder, double),
              FIELD(blackClip, double), FIELD(whiteClip, double));
    function<double(const FilmCurve&, double)>(filmResponse);
    function<double(const FilmCurve&, double)>(displayLevel);
    function<double(const FilmCurve&)>(leastVisibleStep);

    // core/engine/units.h
    constant<double>(largestEv);
    AGGREGATE(UnitNames, FIELD(unit, IntensityUnit), FIELD(engineName, std::string_view),
              FIELD(symbol, std::string_view));
    constant<std::array<UnitNames, 5>>(intensityUnits);
    function<const UnitNames&(IntensityUnit)>(namesOf);
    function<std::optional<IntensityUnit>(std::string_view)>(findUnit);
    function<bool(const EngineVersion&, IntensityUnit)>(hasUnit);
    function<bool(const Light&, const EngineVersion&)>(hasEvFault);
    function<std::optional<Candelas>(const Light&, const EngineVersion&)>(candelasOf);
    function<Result<double>(const Light&, IntensityUnit, Candelas, const EngineVersion&)>(intensityFor);
    function<Result<Light>(Light, IntensityUnit, const EngineVersion&)>(convertedTo);
    function<Light(Light, double, const EngineVersion&)>(scaledBy);
    function<Result<Light>(Light, Candelas, const EngineVersion&)>(withCandelas);

    // core/engine/version.h
    AGGREGATE(EngineVersion, FIELD(name, std::string_view), FIELD(coneCap, Degrees), FIELD(hasEvUnit, bool),
              FIELD(hasNits, bool), FIELD(hasRectEvFault, bool), FIELD(hasRectEvFaultSwitch, bool),
              FIELD(zeroesNegativeKelvin, bool), FIELD(usesRec709Luminance, bool),
              FIELD(sunIntensityIsAboveAir, bool), FIELD(isAtmosphereSunByDefault, bool),
              FIELD(atmosphereSunProperty, std::string_view), FIELD(hasWorldPartition, bool),
              FIELD(writesQuotedReferences, bool), FIELD(ordersTiedVolumesBySize, bool),
              FIELD(inferred, Message), FIELD(hasLocalExposure, bool), FIELD(hasCachedLightingRange, bool));
    function<std::span<const EngineVersion>()>(engineVersions);
    function<const EngineVersion&()>(newestEngine);
    function<Result<const EngineVersion*>(std::string_view)>(findEngine);
    function<double(const Rgb&, const EngineVersion&)>(engineLuminanceOf);
}

} // namespace luxbench::test::released
