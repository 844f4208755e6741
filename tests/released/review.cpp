// What core/review declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/review/review.h"

#include "core/review/exposure_trace.h"
#include "core/review/finding.h"
#include "core/review/html_page.h"
#include "core/review/lux_picture.h"
#include "core/review/plan_maps.h"
#include "core/review/report.h"
#include "core/review/rule.h"
#include "core/review/rules/rules.h"
#include "core/review/survey.h"
#include "core/review/view_metering.h"
#include "core/review/waivers.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void reviewPromises()
{
    // core/review/exposure_trace.h
    AGGREGATE(TraceSample, FIELD(seconds, double), FIELD(distance, Centimetres), FIELD(point, Vec3),
              FIELD(target, Ev100), FIELD(adapted, Ev100));
    method<Stops() const>(&TraceSample::flash);
    AGGREGATE(ExposureTrace, FIELD(samples, std::vector<TraceSample>), FIELD(walkSeconds, double),
              FIELD(metering, Message));
    method<const TraceSample&() const>(&ExposureTrace::worst);
    method<Message() const>(&ExposureTrace::sentence);
    function<std::optional<ExposureTrace>(const Scene&, const Actor&, const std::stop_token&)>(traceAlong);
    CALLABLE_WITH(traceAlong, const Scene&, const Actor&);
    function<ActorId(Scene&, const Actor*)>(addWalkThrough);

    // core/review/finding.h
    ENUMERATORS(Severity, Note, Warning, Error);
    function<std::string_view(Severity)>(keyOf);
    function<Message(Severity)>(nameOf);
    AGGREGATE(Fix, FIELD(summary, Message), FIELD(apply, std::function<void(Scene&)>));
    AGGREGATE(Finding, FIELD(subject, std::string), FIELD(actors, ActorIds), FIELD(sentence, Message),
              FIELD(fix, Fix), FIELD(rank, double), FIELD(isOnlyTaste, bool));
    static_assert(std::same_as<Findings, std::vector<Finding>>);
    constant<std::string_view>(projectSubject);
    AGGREGATE(FindingGroup, FIELD(code, std::string_view), FIELD(severity, Severity), FIELD(title, Message),
              FIELD(findings, Findings), FIELD(waivedBecause, std::optional<std::string>));
    method<Message() const>(&FindingGroup::subjects);
    method<Message() const>(&FindingGroup::sentence);
    function<ActorIds(std::span<const Finding>)>(actorsOf);

    // core/review/html_page.h
    AGGREGATE(HtmlPage::Cell, FIELD(text, Message), FIELD(style, std::string_view),
              FIELD(smallPrint, Message));
    static_assert(std::same_as<HtmlPage::Row, std::vector<HtmlPage::Cell>>);
    constructor<HtmlPage, const Message&, Message::Translator>();
    method<void(int, const Message&)>(&HtmlPage::heading);
    method<void(const Message&, std::string_view)>(&HtmlPage::paragraph);
    METHOD_CALLABLE_WITH(HtmlPage, paragraph, const Message&);
    method<void(const Messages&, const std::vector<HtmlPage::Row>&)>(&HtmlPage::table);
    method<void(const DisplayImage&, const Message&)>(&HtmlPage::image);
    method<void(const std::vector<std::pair<Message, Srgb8>>&)>(&HtmlPage::legend);
    method<std::string() &&>(&HtmlPage::finish);

    // core/review/lux_picture.h
    AGGREGATE(LuxPicture, FIELD(image, DisplayImage), FIELD(legend, std::vector<std::pair<Lux, Srgb8>>));
    function<LuxPicture(const LuxMap&, const Scene&)>(pictureOf);

    // core/review/plan_maps.h
    AGGREGATE(Ev100MapOptions, FIELD(eyeOffset, Vec3), FIELD(includesCompensation, bool));
    function<std::vector<double>(const Scene&, const LuxMap&, const Ev100MapOptions&,
                                 const std::stop_token&)>(ev100Map);
    CALLABLE_WITH(ev100Map, const Scene&, const LuxMap&);
    function<std::vector<double>(const Scene&, const Grid&, const std::stop_token&)>(overlapMap);
    CALLABLE_WITH(overlapMap, const Scene&, const Grid&);

    // core/review/report.h
    function<std::string(const std::string&, std::span<const LevelReview>, std::span<const Waiver>,
                         const Message::Translator&)>(htmlReport);
    CALLABLE_WITH(htmlReport, const std::string&, std::span<const LevelReview>);

    // core/review/review.h
    AGGREGATE(LevelReview, FIELD(name, std::string), FIELD(level, std::string),
              FIELD(scene, std::shared_ptr<const Scene>), FIELD(groups, std::vector<FindingGroup>),
              FIELD(views, std::vector<ExposureView>), FIELD(floor, LuxMap), FIELD(coverage, Message),
              FIELD(notes, Messages));
    function<std::optional<LevelReview>(std::shared_ptr<const Scene>, const std::stop_token&)>(reviewOf);
    CALLABLE_WITH(reviewOf, std::shared_ptr<const Scene>);
    constant<std::string_view>(unreadableLevelCode);
    AGGREGATE(LoadedLevel, FIELD(scene, Scene), FIELD(notes, Messages));
    static_assert(std::same_as<LevelLoader, std::function<Result<LoadedLevel>(const std::string&)>>);
    static_assert(std::same_as<ReviewProgress, std::function<void(std::size_t, const std::string&)>>);
    function<std::optional<std::vector<LevelReview>>(std::span<const std::string>, const LevelLoader&,
                                                     const ReviewProgress&, const std::stop_token&)>(
        reviewLevels);
    CALLABLE_WITH(reviewLevels, std::span<const std::string>, const LevelLoader&, const ReviewProgress&);
    function<Proposal(const Scene&, std::span<const Finding>)>(proposalFor);
    function<Message(std::span<const Finding>)>(summaryOfFixes);

    // core/review/rule.h
    AGGREGATE(Rule, FIELD(code, std::string_view), FIELD(severity, Severity), FIELD(title, Message),
              FIELD(check, void (*)(const LevelSurvey&, Findings&)));
    function<std::span<const Rule>()>(reviewRules);
    function<Finding(const Actor&, Message, Fix, double)>(about);
    CALLABLE_WITH(about, const Actor&, Message);
    function<Finding(const ExposureSource&, const Scene&, Message, Fix, double)>(about);
    CALLABLE_WITH(about, const ExposureSource&, const Scene&, Message);
    function<void(Findings&, Finding)>(addWorst);
    function<Fix(const Actor&, Message, std::function<void(Actor&)>)>(editOf);
    function<Fix(const Actor&, Message, const Light&)>(lightFix);
    function<Fix(const Actor&, IntensityUnit, const EngineVersion&)>(unitFix);
    function<Fix(const Actor&, Message, std::vector<std::pair<ExposureField, std::optional<double>>>)>(
        overrideFix);
    function<bool(const Actor&, std::initializer_list<std::string_view>)>(knows);
    function<std::vector<const Actor*>(const Scene&)>(lightsOf);
    function<std::vector<ExposureField>(const Actor&, std::initializer_list<ExposureField>,
                                        const LevelSurvey&)>(ignoredFieldsOf);
    function<Fix(const Actor&, std::span<const ExposureField>)>(untickFix);
    function<Message(std::span<const ExposureField>, const ExposureOverrides&)>(listOf);
    function<std::string_view(ExposureField)>(labelOf);
    function<ExposureSource(const ExposureView&, bool)>(sourceOfEv100);
    function<Message(const MeteredView&)>(whatIsMetered);

    // core/review/rules/rules.h
    function<Rule()>(rules::exposurePriorityTie);
    function<Rule()>(rules::exposureLimitsIgnored);
    function<Rule()>(rules::exposureRangeMismatch);
    function<Rule()>(rules::exposureMinAboveMax);
    function<Rule()>(rules::exposureClamped);
    function<Rule()>(rules::exposureHistogramRange);
    function<Rule()>(rules::exposureCachedLightingRange);
    function<Rule()>(rules::sceneColorOverflow);
    function<Rule()>(rules::lightRadiusStarves);
    function<Rule()>(rules::lightBlack);
    function<Rule()>(rules::lightTintAndTemperature);
    function<Rule()>(rules::lightUnitUnavailable);
    function<Rule()>(rules::lightRectEvFault);
    function<Rule()>(rules::lightIesUnits);
    function<Rule()>(rules::lightInnerAboveOuter);
    function<Rule()>(rules::lightUnitsDifferFromParent);
    function<Rule()>(rules::lightStationaryOverlap);
    function<Rule()>(rules::exposureOverrideOff);
    function<Rule()>(rules::exposureCameraIgnored);
    function<Rule()>(rules::exposureBiasInherited);
    function<Rule()>(rules::exposureNoVolume);
    function<Rule()>(rules::exposureJump);
    function<Rule()>(rules::exposureLocal);
    function<Rule()>(rules::lightRadiusWasteful);
    function<Rule()>(rules::lightUnitsMixed);
    function<Rule()>(rules::lightUnitless);
    function<Rule()>(rules::lightNonPhysicalFalloff);
    function<Rule()>(rules::lightExponentInert);
    function<Rule()>(rules::lightTemperatureInert);
    function<Rule()>(rules::lightValuesUnknown);
    function<Rule()>(rules::sunDimmedByAtmosphere);
    function<Rule()>(rules::captureWithoutViewState);

    // core/review/survey.h
    AGGREGATE(ExposureView, FIELD(actor, const Actor*), FIELD(layers, ExposureLayers),
              FIELD(exposure, EffectiveExposure));
    AGGREGATE(MeteredView, FIELD(view, ExposureView), FIELD(luminance, Nits),
              FIELD(floorLux, std::optional<Lux>));
    AGGREGATE(SurveyedLight, FIELD(actor, const Actor*), FIELD(emitter, Emitter),
              FIELD(throwDistance, std::optional<Centimetres>), FIELD(throwDirection, Vec3),
              FIELD(surface, const Actor*));
    AGGREGATE(LevelSurvey, FIELD(scene, const Scene&), FIELD(stack, ExposureStack),
              FIELD(holders, std::vector<const Actor*>), FIELD(views, std::vector<ExposureView>),
              FIELD(metered, std::vector<MeteredView>), FIELD(lights, std::vector<SurveyedLight>),
              FIELD(floor, LuxMap), FIELD(coverage, Message), FIELD(missesLight, bool));
    method<const ExposureView&(const Actor&) const>(&LevelSurvey::viewOf);
    function<std::optional<LevelSurvey>(const Scene&, const std::stop_token&)>(surveyOf);
    function<Message(const ExposureView&)>(placeOf);

    // core/review/view_metering.h
    function<std::optional<Nits>(const LightField&, const View&, ExposureSettings, const ProjectSettings&,
                                 const std::stop_token&)>(averageSeen);

    // core/review/waivers.h
    function<bool(const Waiver&, std::string_view, const Finding&, const std::string&)>(waives);
    function<std::vector<FindingGroup>(const LevelReview&, std::span<const Waiver>)>(groupsAfterWaivers);
    CALLABLE_WITH(groupsAfterWaivers, const LevelReview&);
    function<std::vector<Waiver>(std::span<const LevelReview>, std::span<const Waiver>)>(unusedWaivers);
    CALLABLE_WITH(unusedWaivers, std::span<const LevelReview>);
    AGGREGATE(Tally, FIELD(errors, std::size_t), FIELD(warnings, std::size_t), FIELD(notes, std::size_t),
              FIELD(waived, std::size_t));
    method<void(std::span<const FindingGroup>)>(&Tally::add);
    method<bool(Severity) const>(&Tally::reaches);
    method<Message() const>(&Tally::sentence);
    function<std::string(const std::string&)>(waiverPathFor);
    function<Result<std::vector<Waiver>>(std::string_view)>(readWaivers);
    function<Result<std::vector<Waiver>>(const std::string&)>(loadWaiversIfAny);
    function<std::string(std::span<const Waiver>)>(writeWaivers);
    function<Result<void>(std::vector<Waiver>&, Waiver)>(addWaiver);
}

} // namespace luxbench::test::released
