#include "core/formats/report/report.h"

#include "core/advice/readouts/intensity_readout.h"
#include "core/advice/readouts/light_notes.h"
#include "core/engine/exposure.h"
#include "core/formats/report/html_page.h"
#include "core/formats/report/lux_picture.h"
#include "core/scene/lighting.h"

namespace luxbench {
namespace {

using Rows = std::vector<HtmlPage::Row>;

Message verbatim(std::string_view text)
{
    return Message::verbatim(std::string(text));
}

Message number(double value)
{
    return Message::verbatim(formatReadable(value));
}

void addFindings(HtmlPage& page, std::span<const FindingGroup> groups)
{
    Rows open;
    Rows waived;
    for (const FindingGroup& group : groups) {
        const Message fix = summaryOfFixes(group.findings);
        HtmlPage::Row row{
            {nameOf(group.severity), keyOf(group.severity)},
            {group.title, {}, verbatim(group.code)},
            {group.subjects()},
            {group.sentence(),
             {},
             fix.isEmpty() || group.waivedBecause ? Message() : translatable("core", "Fix: %1.").arg(fix)}};
        if (group.waivedBecause) {
            row.push_back({verbatim(*group.waivedBecause)});
        }
        (group.waivedBecause ? waived : open).push_back(std::move(row));
    }
    Messages headings{translatable("core", "Severity"), translatable("core", "Finding"),
                      translatable("core", "Subject"), translatable("core", "Why")};
    page.heading(3, translatable("core", "Findings"));
    page.table(headings, open);
    if (open.empty()) {
        page.paragraph(translatable("core", "No findings."));
    }
    if (!waived.empty()) {
        headings.push_back(translatable("core", "Waived because"));
        page.heading(3, translatable("core", "Waived"));
        page.table(headings, waived);
    }
}

void addPlan(HtmlPage& page, const LevelReview& review)
{
    const WorkPlane& plane = review.scene->workPlane;
    const LuxStatistics lux = statisticsOnFloor(review.floor, plane);
    const LuxPicture picture = pictureOf(review.floor, *review.scene);
    page.heading(3, translatable("core", "Lux plan"));
    if (picture.legend.empty()) {
        page.paragraph(translatable("core", "No known light reaches the work plane."));
        return;
    }
    page.image(picture.image, translatable("core", "Lux plan"));
    std::vector<std::pair<Message, Srgb8>> legend;
    legend.reserve(picture.legend.size());
    for (const auto& [level, colour] : picture.legend) {
        legend.emplace_back(translatable("core", "%1 lx").arg(level), colour);
    }
    page.legend(legend);
    page.paragraph(translatable("core", "Mean %1 lx, min %2, max %3, uniformity %4. %5.")
                       .arg(lux.mean)
                       .arg(lux.least)
                       .arg(lux.most)
                       .arg(lux.uniformity())
                       .arg(review.coverage));
    page.paragraph(
        translatable(
            "core",
            "At Z %1 cm. X runs right from %2 to %3, and Y down from %4 to %5. Dots are lights, and outlines are volumes.")
            .arg(plane.height)
            .arg(plane.from.x())
            .arg(plane.to.x())
            .arg(plane.from.y())
            .arg(plane.to.y()),
        "muted");
}

void addView(HtmlPage& page, const ExposureView& view, const Scene& scene)
{
    Rows rows;
    for (const ExposureField field : fieldsWorthShowing(view.exposure)) {
        const std::vector<ExposureStep> history = historyOf(field, view.layers, scene.project);
        const Message ignored = whyIgnored(field, view.exposure.settings);
        if (ignored.isEmpty() || history.size() > 1) {
            rows.push_back({{verbatim(propertyFor(field).label)},
                            {verbatim(formatExposureValue(field, history.back().result)), {}, ignored},
                            {describeSetter(field, history.back(), scene)},
                            {describeOverridden(field, history, scene), "muted"}});
        }
    }
    page.paragraph(translatable("core", "%1: %2")
                       .arg(placeOf(view))
                       .arg(describeExposure(view.exposure.settings, scene.project)),
                   "strong");
    page.table({translatable("core", "Field"), translatable("core", "Value"), translatable("core", "Set by"),
                translatable("core", "Overrode")},
               rows);
}

void addStack(HtmlPage& page, const LevelReview& review)
{
    Rows rows;
    for (const Actor* actor : volumesInBlendOrder(*review.scene)) {
        const Volume& volume = *actor->volume();
        const Message extent =
            !volume.isEnabled  ? translatable("core", "disabled")
            : volume.isUnbound ? translatable("core", "unbound")
                               : translatable("core", "bounded, blend radius %1 cm").arg(volume.blendRadius);
        rows.push_back({{verbatim(actor->label)},
                        {number(volume.priority)},
                        {number(volume.blendWeight.value())},
                        {extent}});
    }
    page.heading(3, translatable("core", "Exposure stack"));
    page.table({translatable("core", "Volume, in blend order"), translatable("core", "Priority"),
                translatable("core", "Weight"), translatable("core", "Extent")},
               rows);
    for (const ExposureView& view : review.views) {
        addView(page, view, *review.scene);
    }
}

HtmlPage::Row lightRow(const Actor& actor, const Scene& scene)
{
    const Light& light = *actor.light();
    const Vec3& at = actor.transform.location;
    const std::optional<Candelas> candelas = knownCandelas(actor, scene.engine());
    const Message intensity = !isBrightnessKnown(actor) ? translatable("core", "unknown")
                              : actor.isLocalLight() ? verbatim(formatIntensity(light.intensity, light.unit))
                              : light.kind == LightKind::Directional
                                  ? translatable("core", "%1 lx").arg(light.intensity)
                                  : number(light.intensity);
    const Message radius = !actor.isLocalLight() ? Message()
                           : propertyFor(PropertyId::AttenuationRadius).isUnknownOn(actor)
                               ? translatable("core", "unknown")
                               : number(light.attenuationRadius.value());
    const std::vector<LightNote> notes = notesInScene(scene, actor);
    return {{verbatim(actor.label), {}, notes.empty() ? Message() : notes.front().tag},
            {verbatim(classOf(actor.kind()).displayName)},
            {intensity},
            {candelas ? number(candelas->value()) : Message()},
            {radius},
            {light.usesTemperature ? number(light.temperature.value()) : Message()},
            {verbatim(formatPlain(std::round(at.x())) + ", " + formatPlain(std::round(at.y())) + ", " +
                      formatPlain(std::round(at.z())))}};
}

void addLights(HtmlPage& page, const Scene& scene)
{
    Rows rows;
    for (const Actor& actor : scene.actors) {
        if (actor.light() != nullptr) {
            rows.push_back(lightRow(actor, scene));
        }
    }
    page.heading(3, translatable("core", "Lights (%1)").arg(rows.size()));
    page.table({translatable("core", "Light"), translatable("core", "Type"),
                translatable("core", "Intensity"), translatable("core", "Candelas"),
                translatable("core", "Radius, cm"), translatable("core", "Kelvin"),
                translatable("core", "Location, cm")},
               rows);
}

void addLevel(HtmlPage& page, const LevelReview& review, std::span<const FindingGroup> groups)
{
    if (review.scene) {
        const ProjectSettings& project = review.scene->project;
        page.paragraph((project.hasExtendedRange
                            ? translatable("core", "Unreal %1, with the extended luminance range on.")
                            : translatable("core", "Unreal %1, with the extended luminance range off."))
                           .arg(project.engine->name),
                       "muted");
    }
    addFindings(page, groups);
    if (review.scene) {
        addPlan(page, review);
        addStack(page, review);
        addLights(page, *review.scene);
    }
    for (const Message& note : review.notes) {
        page.paragraph(note, "small");
    }
}

void addUnusedWaivers(HtmlPage& page, std::span<const Waiver> unused)
{
    Rows rows;
    for (const auto& [code, subject, reason, level] : unused) {
        rows.push_back({{verbatim(code)}, {verbatim(subject), {}, verbatim(level)}, {verbatim(reason)}});
    }
    if (!rows.empty()) {
        page.heading(3, translatable("core", "Waivers that match nothing"));
        page.table({translatable("core", "Finding"), translatable("core", "Subject"),
                    translatable("core", "Reason")},
                   rows);
    }
}

} // namespace

std::string htmlReport(const std::string& title, std::span<const LevelReview> reviews,
                       std::span<const Waiver> waivers, const Message::Translator& translate)
{
    std::vector<std::vector<FindingGroup>> groups;
    Tally total;
    Rows overview;
    for (const LevelReview& review : reviews) {
        groups.push_back(groupsAfterWaivers(review, waivers));
        Tally own;
        own.add(groups.back());
        total.add(groups.back());
        overview.push_back({{verbatim(review.name)},
                            {own.sentence(), own.errors > 0     ? "error"
                                             : own.warnings > 0 ? "warning"
                                                                : ""}});
    }
    HtmlPage page(translatable("core", "Lighting review: %1").arg(title), translate);
    page.paragraph(total.sentence(), "strong");
    if (reviews.size() > 1) {
        page.table({translatable("core", "Level"), translatable("core", "Findings")}, overview);
    }
    addUnusedWaivers(page, unusedWaivers(reviews, waivers));
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        if (reviews[index].name != title) {
            page.heading(2, verbatim(reviews[index].name));
        }
        addLevel(page, reviews[index], groups[index]);
    }
    page.paragraph(
        translatable(
            "core",
            "Made by Luxbench from the engine's formulas. Nothing here was measured in a running editor."),
        "small");
    return std::move(page).finish();
}

} // namespace luxbench
