// What core/metering declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/metering/auto_exposure.h"
#include "core/metering/calibration.h"
#include "core/metering/display.h"
#include "core/metering/film_table.h"
#include "core/metering/meter_places.h"
#include "core/metering/meter_readings.h"
#include "core/metering/meter_text.h"
#include "core/metering/noise_filter.h"
#include "core/metering/path_reading.h"
#include "core/metering/perspective.h"
#include "core/metering/picture.h"
#include "core/metering/sensor.h"
#include "core/metering/staging.h"
#include "core/metering/view_exposure.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void meteringPromises()
{
    // core/metering/auto_exposure.h
    constant<std::size_t>(histogramBins);
    AGGREGATE(Histogram, FIELD(least, Nits), FIELD(most, Nits),
              FIELD(shares, std::array<double, histogramBins>),
              FIELD(metered, std::array<double, histogramBins>));
    method<Nits(double) const>(&Histogram::luminanceOfBin);
    function<Histogram(const ExposureSettings&, const ProjectSettings&)>(emptyHistogram);
    AGGREGATE(MeteredExposure, FIELD(settings, ExposureSettings), FIELD(histogram, Histogram),
              FIELD(average, Nits), FIELD(whitePoint, Nits), FIELD(ev100, Ev100), FIELD(scale, double),
              FIELD(heldBack, Stops));
    function<MeteredExposure(const LinearImage&, const ExposureSettings&, const ProjectSettings&)>(
        meterExposure);
    function<Message(const MeteredExposure&, const ProjectSettings&)>(causeOf);
    function<Ev100(Nits, const ProjectSettings&)>(ev100OfLuminance);
    function<Stops(Nits, const MeteredExposure&)>(stopsFromMiddleGrey);
    function<ExposureSettings(ExposureSettings, Ev100, const ProjectSettings&)>(withFixedEv100);
    function<ExposureOverrides(const MeteredExposure&, const ProjectSettings&)>(overridesThatLock);

    // core/metering/calibration.h
    constant<double>(darkestReading);
    AGGREGATE(Calibration, FIELD(lowest, double), FIELD(highest, double));
    method<void(double)>(&Calibration::include);
    method<void(const Calibration&)>(&Calibration::include);
    method<bool() const>(&Calibration::hasRange);
    method<std::optional<double>(double) const>(&Calibration::normalised);
    function<double(double, double, double, double, double)>(smoothedAfter);

    // core/metering/display.h
    ENUMERATORS(DisplayMode, Film, Reinhard, FalseColour);
    AGGREGATE(DisplayOptions, FIELD(mode, DisplayMode), FIELD(hasZebras, bool), FIELD(hasAmbient, bool));
    static_assert(std::equality_comparable<DisplayOptions>);
    AGGREGATE(FalseColourScale, FIELD(firstEv100, int));
    constant<std::array<Srgb8, 13>>(FalseColourScale::colours);
    method<std::size_t(Ev100) const>(&FalseColourScale::bandOf);
    function<FalseColourScale(const MeteredExposure&)>(falseColourScaleOf);
    function<DisplayImage(const Picture&, const MeteredExposure&, const ProjectSettings&,
                          const DisplayOptions&)>(displayed);

    // core/metering/film_table.h
    constructor<FilmTable, const Tonemapper&>();
    method<Srgb8(const LinearPixel&)>(&FilmTable::lookUp);

    // core/metering/meter_places.h
    function<std::vector<Vec3>(const Actor&)>(pathPoints);
    constructor<Route, const std::vector<Vec3>&>();
    method<Centimetres() const>(&Route::length);
    method<Vec3(Centimetres) const>(&Route::pointAt);
    method<Vec3(Centimetres) const>(&Route::headingAt);
    method<Centimetres(const Vec3&) const>(&Route::nearestInPlan);
    function<Grid(const Actor&)>(zoneGrid);

    // core/metering/meter_readings.h
    AGGREGATE(LightShare, FIELD(light, ActorId), FIELD(lux, Lux), FIELD(share, Fraction),
              FIELD(fromBrightest, Stops));
    AGGREGATE(MeterReading, FIELD(actor, Actor), FIELD(raw, double), FIELD(seen, Calibration),
              FIELD(calibration, Calibration), FIELD(shares, std::vector<LightShare>),
              FIELD(path, std::optional<PathReading>), FIELD(zone, std::optional<LuxMap>));
    method<const Meter&() const>(&MeterReading::meter);
    method<std::optional<double>() const>(&MeterReading::normalised);
    function<std::optional<std::vector<MeterReading>>(const LightField&, std::span<const Actor>,
                                                      const SolveOptions&, std::optional<Centimetres>)>(
        readMeters);
    CALLABLE_WITH(readMeters, const LightField&, std::span<const Actor>);
    function<void(std::span<MeterReading>)>(calibrate);

    // core/metering/meter_text.h
    function<std::string_view(const Meter&)>(unitOf);
    function<std::string(double, const Meter&)>(formatReading);
    function<std::string_view(Visibility)>(keyOf);
    function<Message(const MeterReading&)>(summaryOf);
    function<Message(const LightShare&, const Scene&)>(nameOf);
    function<Message(const MeterReading&, const LightField&)>(cautionAbout);
    function<std::string(std::span<const MeterReading>)>(readingsAsCsv);

    // core/metering/noise_filter.h
    AGGREGATE(SurfacePatch, FIELD(fromEye, std::array<float, 3>), FIELD(normal, std::array<float, 3>),
              FIELD(albedo, float));
    function<LinearImage(LinearImage, const Image<SurfacePatch>&, double)>(smoothedAlongSurfaces);

    // core/metering/path_reading.h
    ENUMERATORS(Visibility, Hidden, Between, Lit);
    AGGREGATE(Thresholds, FIELD(litAbove, double), FIELD(hiddenBelow, double));
    method<Visibility(double) const>(&Thresholds::visibilityOf);
    function<Thresholds(const Meter&)>(thresholdsOf);
    AGGREGATE(PathSample, FIELD(distance, Centimetres), FIELD(seconds, double), FIELD(point, Vec3),
              FIELD(raw, double), FIELD(smoothed, double), FIELD(normalised, std::optional<double>),
              FIELD(smoothedNormalised, std::optional<double>));
    AGGREGATE(Crossing, FIELD(distance, Centimetres), FIELD(seconds, double), FIELD(point, Vec3),
              FIELD(from, Visibility), FIELD(to, Visibility));
    method<bool() const>(&Crossing::isAtLitThreshold);
    AGGREGATE(PathStretch, FIELD(visibility, Visibility), FIELD(from, Centimetres), FIELD(to, Centimetres));
    AGGREGATE(PathReading, FIELD(samples, std::vector<PathSample>), FIELD(crossings, std::vector<Crossing>),
              FIELD(stretches, std::vector<PathStretch>));
    method<Centimetres() const>(&PathReading::length);
    method<Centimetres(Visibility) const>(&PathReading::lengthThatIs);
    method<const PathSample&(Centimetres) const>(&PathReading::sampleNear);
    constant<std::size_t>(mostPathSamples);
    function<std::optional<PathReading>(const LightField&, const Actor&, const SolveOptions&,
                                        std::optional<Centimetres>)>(readPath);
    CALLABLE_WITH(readPath, const LightField&, const Actor&);
    function<void(PathReading&, const Meter&, const Calibration&)>(calibratePath);
    function<std::vector<Contour>(const LightField&, const Actor&, const Grid&, const SolveOptions&)>(
        thresholdContours);
    CALLABLE_WITH(thresholdContours, const LightField&, const Actor&, const Grid&);

    // core/metering/perspective.h
    AGGREGATE(View, FIELD(location, Vec3), FIELD(rotation, Rotator), FIELD(fieldOfView, Degrees),
              FIELD(aspectRatio, double));
    static_assert(std::equality_comparable<View>);
    function<View(const Actor&)>(viewThrough);
    function<double(Degrees, double)>(focalLengthMmFor);
    constructor<Perspective, const View&>();
    method<const Vec3&() const>(&Perspective::eye);
    method<Vec3(double, double) const>(&Perspective::directionThrough);
    method<Centimetres(const Vec3&) const>(&Perspective::depthOf);
    method<Vec2(const Vec3&) const>(&Perspective::project);
    method<Centimetres(Centimetres) const>(&Perspective::frameWidthAt);

    // core/metering/picture.h
    constant<int>(mostPictureSide);
    constant<int>(passesOfCleanPicture);
    AGGREGATE(Picture, FIELD(luminance, LinearImage), FIELD(ambientResponse, Image<float>));
    function<Nits(const LinearPixel&)>(luminanceOfPixel);
    function<Vec2(int)>(placeInPixel);
    constructor<ProgressivePicture, const LightField&, const View&, int, int>();
    method<bool(const SolveOptions&)>(&ProgressivePicture::refine);
    METHOD_CALLABLE_WITH(ProgressivePicture, refine);
    method<int() const>(&ProgressivePicture::passesDone);
    method<Picture() const>(&ProgressivePicture::picture);
    function<std::optional<Picture>(const LightField&, const View&, int, int, int, const SolveOptions&)>(
        takePicture);
    CALLABLE_WITH(takePicture, const LightField&, const View&, int, int, int);

    // core/metering/sensor.h
    AGGREGATE(Pose, FIELD(point, Vec3), FIELD(rotation, Rotator));
    function<bool(const Meter&)>(readsLux);
    function<std::optional<std::vector<double>>(const LightField&, const Meter&, std::span<const Pose>,
                                                const SolveOptions&, int)>(readSensor);
    CALLABLE_WITH(readSensor, const LightField&, const Meter&, std::span<const Pose>);
    function<std::vector<View>(const Meter&, const Pose&)>(viewsOf);
    function<std::vector<Vec3>(const LightField&, std::span<const Vec3>, const SolveOptions&)>(
        towardBrightestLights);
    CALLABLE_WITH(towardBrightestLights, const LightField&, std::span<const Vec3>);

    // core/metering/staging.h
    AGGREGATE(Stage, FIELD(scene, Scene), FIELD(hasStandInFloor, bool));
    function<Stage(Scene)>(stageOf);
    function<Message(const Stage&, const LightField&)>(coverageOfPicture);
    function<const Actor*(const Scene&)>(mainCameraOf);
    function<View(const Scene&, const LightField&, double)>(overviewOf);

    // core/metering/view_exposure.h
    AGGREGATE(ViewExposure, FIELD(exposure, MeteredExposure), FIELD(seesSurface, bool));
    function<std::optional<ViewExposure>(const LightField&, const View&, const ExposureSettings&,
                                         const ProjectSettings&, int, const SolveOptions&)>(meterView);
    CALLABLE_WITH(meterView, const LightField&, const View&, const ExposureSettings&, const ProjectSettings&);
    function<std::optional<ViewExposure>(const LightField&, const Scene&, const Actor&, const SolveOptions&)>(
        meterCamera);
    CALLABLE_WITH(meterCamera, const LightField&, const Scene&, const Actor&);
    function<int(const View&, int)>(pictureHeightFor);
}

} // namespace luxbench::test::released
