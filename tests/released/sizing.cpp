// What core/sizing declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/sizing/answer.h"
#include "core/sizing/arrays.h"
#include "core/sizing/bands.h"
#include "core/sizing/datasheet.h"
#include "core/sizing/daylight.h"
#include "core/sizing/floor_drop.h"
#include "core/sizing/goals.h"
#include "core/sizing/grey_card.h"
#include "core/sizing/lamps.h"
#include "core/sizing/layout.h"
#include "core/sizing/least_squares.h"
#include "core/sizing/level_radii.h"
#include "core/sizing/photograph.h"
#include "core/sizing/preset_library.h"
#include "core/sizing/preset_use.h"
#include "core/sizing/radius_advice.h"
#include "core/sizing/reach.h"
#include "core/sizing/target_solving.h"
#include "core/sizing/target_wording.h"
#include "core/sizing/targets.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void sizingPromises()
{
    // core/sizing/answer.h
    AGGREGATE(Answer, FIELD(proposal, Proposal), FIELD(sentence, Message));
    function<tl::unexpected<Error>()>(stopped);

    // core/sizing/arrays.h
    constant<int>(mostArrayActors);
    function<Result<Answer>(const Scene&, const ActorIds&, int, int, const Vec2&)>(proposeArray);

    // core/sizing/bands.h
    AGGREGATE(BandScale, FIELD(bands, std::vector<Band>), FIELD(isLogarithmic, bool), FIELD(caption, Message),
              FIELD(colours, std::vector<Srgb8>));
    method<double(double) const>(&BandScale::positionOf);
    method<double(double) const>(&BandScale::valueAt);
    function<std::optional<BandScale>(const Actor&, const Property&, const ProjectSettings&)>(bandsFor);
    function<BandScale()>(ev100Bands);
    function<Srgb8(const Rgb&)>(swatchOf);

    // core/sizing/datasheet.h
    AGGREGATE(Datasheet, FIELD(shape, LampShape), FIELD(peak, std::optional<Candelas>),
              FIELD(flux, std::optional<Lumens>), FIELD(luminance, std::optional<Nits>),
              FIELD(beamAngle, std::optional<Degrees>), FIELD(fieldAngle, std::optional<Degrees>),
              FIELD(width, std::optional<Centimetres>), FIELD(height, std::optional<Centimetres>),
              FIELD(length, std::optional<Centimetres>));
    AGGREGATE(DatasheetMatch, FIELD(light, Light), FIELD(peak, Candelas), FIELD(flux, Lumens),
              FIELD(sentence, Message), FIELD(notes, Messages));
    function<LightKind(LampShape)>(lightKindOf);
    function<Result<DatasheetMatch>(const Datasheet&, Light, const EngineVersion&)>(matchDatasheet);
    DERIVED_AGGREGATE(DatasheetAnswer, Answer, FIELD(match, DatasheetMatch));
    function<Result<DatasheetAnswer>(const Scene&, const Datasheet&, const ActorIds&)>(proposeFromDatasheet);
    function<Light(LampShape, const ProjectSettings&)>(blankLamp);
    function<Degrees(const Light&, Fraction, const EngineVersion&)>(spotWidthAt);

    // core/sizing/daylight.h
    AGGREGATE(DaylightRequest, FIELD(inSun, Lux), FIELD(inShade, Lux), FIELD(facesSun, bool),
              FIELD(elevation, std::optional<Degrees>));
    DERIVED_AGGREGATE(DaylightAnswer, Answer, FIELD(sun, ActorId), FIELD(sky, ActorId),
                      FIELD(sunIntensity, double), FIELD(skyIntensity, std::optional<double>),
                      FIELD(transmittance, double));
    function<Result<DaylightAnswer>(const Scene&, const DaylightRequest&)>(calibrateDaylight);
    function<const Actor*(const Scene&)>(sunOf);
    function<ActorId(Scene&)>(ensureSun);
    AGGREGATE(SunSample, FIELD(elevation, Degrees), FIELD(facingSun, Lux), FIELD(onGround, Lux),
              FIELD(colour, Rgb));
    function<SunSample(const Scene&, const Actor&, Degrees)>(sunAt);
    function<Rgb(const EngineVersion&)>(luminanceWeightsOf);

    // core/sizing/floor_drop.h
    function<void(Scene&, const ActorIds&)>(dropToFloor);

    // core/sizing/goals.h
    function<Result<Target>(Target, const Scene&)>(middleGreyOn);
    function<Result<Target>(Target, const Scene&, ActorId, Stops, const SolveOptions&)>(stopsUnderKeyOn);
    CALLABLE_WITH(stopsUnderKeyOn, Target, const Scene&, ActorId, Stops);

    // core/sizing/grey_card.h
    AGGREGATE(CardReading, FIELD(luminance, Nits), FIELD(whitePoint, Nits), FIELD(ev100, Ev100),
              FIELD(exposed, double), FIELD(overMiddleGrey, Stops), FIELD(displayLevel, double));
    function<CardReading(Lux, const ExposureSettings&, const ProjectSettings&)>(readCard);
    function<Lux(Nits, Stops)>(middleGreyLux);
    function<Lux(const CardReading&, const ExposureSettings&)>(leastVisibleLux);
    function<ExposureOverrides(Ev100, const ExposureSettings&, const ProjectSettings&)>(overridesForEv100);
    AGGREGATE(MiddleGreyOptions, FIELD(ev100, Ev100), FIELD(compensation, Stops),
              FIELD(lightFactor, std::optional<double>));
    function<MiddleGreyOptions(Lux, const ExposureSettings&, const ProjectSettings&)>(middleGreyOptions);
    function<void(Scene&, double)>(scaleLights);

    // core/sizing/lamps.h
    function<ActorId(Scene&, const Light&, const std::string&, const Vec3&)>(addLamp);
    function<void(Light&, const Scene&, const Vec3&)>(reachWorkPlane);
    function<Vec3(const Scene&)>(defaultLampLocation);
    function<Message(const Light&)>(typedBrightness);
    function<Message(const Light&)>(whatToType);

    // core/sizing/layout.h
    constant<int>(mostLayoutLamps);
    AGGREGATE(LayoutRequest, FIELD(area, Grid), FIELD(fixture, Actor), FIELD(replaces, ActorIds),
              FIELD(height, Centimetres), FIELD(mean, Lux), FIELD(uniformity, double),
              FIELD(keepsRadius, bool), FIELD(count, std::optional<int>));
    AGGREGATE(Arrangement, FIELD(columns, int), FIELD(rows, int), FIELD(spacingCm, Vec2), FIELD(light, Light),
              FIELD(lux, LuxStatistics), FIELD(edgeGap, double));
    method<int() const>(&Arrangement::count);
    DERIVED_AGGREGATE(LayoutAnswer, Answer, FIELD(arrangement, Arrangement), FIELD(isUniformEnough, bool));
    function<Centimetres(const Scene&, const LayoutRequest&)>(defaultLayoutHeight);
    function<Result<LayoutAnswer>(const Scene&, const LayoutRequest&, const SolveOptions&)>(proposeLayout);
    CALLABLE_WITH(proposeLayout, const Scene&, const LayoutRequest&);

    // core/sizing/least_squares.h
    AGGREGATE(BoundedSystem, FIELD(matrix, Eigen::SparseMatrix<double, Eigen::RowMajor>),
              FIELD(wanted, Eigen::VectorXd), FIELD(relations, std::vector<TargetRelation>),
              FIELD(start, Eigen::VectorXd), FIELD(most, Eigen::VectorXd));
    function<double(TargetRelation, double)>(violationOf);
    function<Eigen::VectorXd(const BoundedSystem&, const std::stop_token&)>(solveLeastSquares);
    CALLABLE_WITH(solveLeastSquares, const BoundedSystem&);

    // core/sizing/level_radii.h
    AGGREGATE(Overlap, FIELD(mean, double), FIELD(most, int));
    DERIVED_AGGREGATE(RadiiAnswer, Answer, FIELD(invisibleLoss, Lux), FIELD(shrunkCount, std::size_t),
                      FIELD(before, Overlap), FIELD(after, Overlap));
    function<Centimetres(Lux, Candelas, Centimetres)>(radiusShrunkBy);
    function<Result<RadiiAnswer>(const Scene&, const ActorIds&, Lux, const std::stop_token&)>(proposeRadii);
    CALLABLE_WITH(proposeRadii, const Scene&, const ActorIds&, Lux);

    // core/sizing/photograph.h
    AGGREGATE(PhotographReading, FIELD(ev100, Ev100), FIELD(whitePoint, Nits), FIELD(incident, Lux),
              FIELD(greyCard, double), FIELD(compensation, Stops), FIELD(middleGrey, Lux),
              FIELD(greyCardAtDefault, double), FIELD(underSunny16, Stops));
    function<PhotographReading(const CameraSettings&, const ProjectSettings&)>(readPhotograph);
    function<Message(const PhotographReading&)>(describeVolume);
    function<Message(const PhotographReading&)>(describeGreyCard);
    function<Message(const CameraSettings&, const PhotographReading&)>(describeSunny16);
    function<std::vector<CameraSettings>(const CameraSettings&)>(equivalentExposures);
    function<CameraSettings(double)>(sunny16);
    function<std::string(double)>(formatShutter);
    function<void(Scene&, const CameraSettings&, Stops)>(setManualExposure);
    DERIVED_AGGREGATE(KeyAnswer, Answer, FIELD(key, ActorId));
    function<Result<KeyAnswer>(const Scene&, ActorId, Centimetres, Lux)>(proposeKey);

    // core/sizing/preset_library.h
    function<Message(PresetKind)>(nameOf);
    function<Message(const Preset&)>(nameOf);
    function<Message(const Preset&)>(noteOf);
    function<Message(const Band&)>(nameOf);
    function<Message(const Preset&)>(figuresOf);
    function<bool(const Preset&, std::string_view)>(matches);
    function<Result<Preset>(const Scene&, const Actor&)>(presetFrom);
    function<void(std::vector<Preset>&, const std::vector<Preset>&)>(mergePresets);
    function<Result<std::vector<Preset>>(const std::string&)>(loadPresetsIfAny);
    function<Result<void>(const std::string&, const std::vector<Preset>&)>(savePresetsInto);

    // core/sizing/preset_use.h
    function<Result<Light>(const Preset&, const ProjectSettings&, Messages&)>(lightOf);
    function<Result<Actor>(const Preset&, const ProjectSettings&)>(fixtureOf);
    function<Result<Answer>(const Scene&, const Preset&, const ActorIds&, const Vec3&)>(applyPreset);

    // core/sizing/radius_advice.h
    constant<Fraction>(defaultKeptShare);
    AGGREGATE(RadiusSuggestion, FIELD(radius, std::optional<Centimetres>), FIELD(sentence, Message));
    function<RadiusSuggestion(const Emitter&, Centimetres, Fraction)>(radiusToLightSubject);
    function<RadiusSuggestion(const Emitter&, Centimetres)>(radiusToStopAtWall);
    function<RadiusSuggestion(const Emitter&, Lux)>(radiusWithInvisibleLoss);

    // core/sizing/reach.h
    AGGREGATE(Share, FIELD(emitter, std::size_t), FIELD(lux, double), FIELD(isWithinReach, bool));
    AGGREGATE(TargetLight, FIELD(shares, std::vector<Share>), FIELD(fromSurfaces, double));
    function<std::optional<std::vector<TargetLight>>(const LightField&, std::span<const Target>,
                                                     const SolveOptions&)>(lightOnTargets);
    CALLABLE_WITH(lightOnTargets, const LightField&, std::span<const Target>);
    ENUMERATORS(MissCause, None, Radius, Cone, Facing, Shadow, NoLight, OtherLight, Conflict);
    function<std::string_view(MissCause)>(keyOf);
    AGGREGATE(Miss, FIELD(cause, MissCause), FIELD(sentence, Message));
    function<Miss(const Scene&, const LightField&, std::span<const std::size_t>, const Target&)>(
        whyOutOfReach);
    function<Message(const Emitter&, const Target&)>(radiusWarning);

    // core/sizing/target_solving.h
    ENUMERATORS(SolveMode, Together, Each);
    AGGREGATE(TargetRequest, FIELD(targets, std::vector<Target>), FIELD(lights, ActorIds),
              FIELD(mode, SolveMode), FIELD(tolerance, Fraction));
    AGGREGATE(TargetOutcome, FIELD(before, Lux), FIELD(after, Lux), FIELD(error, double), FIELD(miss, Miss));
    DERIVED_AGGREGATE(TargetAnswer, Answer, FIELD(outcomes, std::vector<TargetOutcome>),
                      FIELD(worstError, double), FIELD(missedCount, std::size_t));
    function<Result<TargetAnswer>(const Scene&, const TargetRequest&, const SolveOptions&)>(solveForTargets);
    CALLABLE_WITH(solveForTargets, const Scene&, const TargetRequest&);

    // core/sizing/target_wording.h
    function<Message(const TargetRequest&, const TargetAnswer&, const ActorIds&, std::optional<double>)>(
        sentenceFor);

    // core/sizing/targets.h
    AGGREGATE(Target, FIELD(name, Message), FIELD(probes, std::vector<Probe>),
              FIELD(relation, TargetRelation), FIELD(lux, Lux), FIELD(countsOtherLight, bool),
              FIELD(meter, ActorId));
    function<bool(const Actor&)>(canHoldTarget);
    function<bool(const Actor&)>(hasTarget);
    function<Target(const Actor&)>(targetOn);
    function<Target(const Grid&, Message, Lux)>(targetOver);
    function<Target(const Scene&, Lux)>(targetOverWorkPlane);
    function<std::vector<Target>(const Scene&)>(targetsOf);
    function<Result<std::vector<Target>>(std::string_view)>(readTargets);
    function<Message(TargetRelation, Lux)>(describeWish);
}

} // namespace luxbench::test::released
