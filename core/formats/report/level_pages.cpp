#include "core/formats/report/level_pages.h"

#include "core/advice/readouts/intensity_readout.h"
#include "core/advice/readouts/light_notes.h"
#include "core/engine/exposure.h"
#include "core/exposure/camera_meter.h"
#include "core/exposure/display.h"
#include "core/exposure/floor_light.h"
#include "core/formats/report/lux_picture.h"
#include "core/scene/lighting.h"
#include "core/scene/looks.h"
#include "core/scene/properties/editor_label.h"

#include <fmt/format.h>

namespace luxbench {
namespace {

Message plainText(std::string_view text)
{
    return Message::verbatim(std::string(text));
}

Message plainNumber(double value)
{
    return Message::verbatim(formatReadable(value));
}

void addPlan(HtmlPage& page, const LuxMap& map, const Scene& scene)
{
    const LuxStatistics lux = statisticsOnFloor(map, scene.workPlane);
    const LuxPicture picture = pictureOf(map, scene);
    if (picture.legend.empty()) {
        page.paragraph(translatable("core", "No known light reaches it."));
        return;
    }
    page.image(picture.image, translatable("core", "Lux plan"));
    std::vector<std::pair<Message, Srgb8>> legend;
    legend.reserve(picture.legend.size());
    for (const auto& [level, colour] : picture.legend) {
        legend.emplace_back(translatable("core", "%1 lx").arg(level), colour);
    }
    page.legend(legend);
    page.paragraph(
        translatable(
            "core",
            "Mean %1 lx, min %2, max %3. X runs right and Y down, in metres. White lines are walls and furniture, and the numbers are those of the lights below.")
            .arg(lux.mean)
            .arg(lux.least)
            .arg(lux.most),
        "muted");
}

void addFloors(HtmlPage& page, const LevelReview& review, const LightField& field,
               const std::stop_token& stop)
{
    constexpr std::size_t maxPlans = 3;
    constexpr int maxOfKind = 4;
    std::vector<FloorLight> floors = lightOnFloors(*review.scene, field, {.stop = stop, .effort = 0.25})
                                         .value_or(std::vector<FloorLight>());
    if (floors.empty()) {
        page.heading(3,
                     translatable("core", "The work plane, at Z %1 cm").arg(review.scene->workPlane.height));
        addPlan(page, review.floor, *review.scene);
    }
    std::ranges::stable_sort(floors, std::greater(),
                             [](const FloorLight& floor) { return floor.storey.squareMetres; });
    for (const FloorLight& floor : std::span(floors).first(std::min(floors.size(), maxPlans))) {
        Scene scene = *review.scene;
        scene.workPlane = floor.storey.plane;
        page.heading(3, translatable("core", "The floor at Z %1 cm: %2 m²")
                            .arg(floor.storey.plane.height)
                            .arg(floor.storey.squareMetres));
        addPlan(page,
                solveGrid(field, coarsened(gridOf(scene.workPlane), 30'000.0), {.stop = stop, .effort = 0.25})
                    .value_or(floor.map),
                scene);
        std::vector<HtmlPage::Row> rows;
        std::map<FloorItem::Kind, int> counts;
        for (const FloorItem& item : itemsOn(floor)) {
            if (++counts[item.kind] <= maxOfKind) {
                rows.push_back({{item.title}, {item.figures}, {describePlace(item.region.at)}});
            }
        }
        page.table(
            {translatable("core", "The largest of each kind"), {}, translatable("core", "Location, cm")},
            rows);
    }
    if (floors.size() > maxPlans) {
        page.paragraph(
            translatable("core", "Smaller floors that are not shown: %1.").arg(floors.size() - maxPlans),
            "muted");
    }
    page.paragraph(
        translatable("core", "%1. %2").arg(review.coverage).arg(darknessCaveat(*review.scene, field)),
        "muted");
}

using Gallery = std::vector<std::pair<DisplayImage, Message>>;

void addPicture(Gallery& gallery, const Message& name, const TourStop& place, const Scene& scene,
                const CameraMeter& meter, const std::stop_token& stop)
{
    constexpr int widthPixels = 320;
    constexpr int passes = 4;
    if (const std::optional<Picture> picture =
            takePicture(*meter.field(), place.view, widthPixels, pictureHeightFor(place.view, widthPixels),
                        passes, {.stop = stop, .effort = 0.5})) {
        const MeteredExposure exposure =
            meter.meter(shotOf(scene, place.view, scene.find(place.camera)), *picture);
        gallery.emplace_back(
            displayed(*picture, exposure, scene.project, {.hasAmbient = true}),
            (exposure.average > Nits()
                 ? translatable("core", "%1: EV100 %2")
                 : translatable("core", "%1: EV100 %2. Nothing is lit, so it is shown as clay"))
                .arg(name)
                .arg(std::round(10.0 * exposure.ev100.value()) / 10.0));
    }
}

void addPictures(HtmlPage& page, const LevelReview& review, const LightField& field,
                 const std::stop_token& stop)
{
    constexpr std::size_t maxViews = 9;
    const Scene& scene = *review.scene;
    const CameraMeter meter(scene, field);
    Gallery views;
    for (const TourStop& place : std::span(review.tour).first(std::min(review.tour.size(), maxViews))) {
        addPicture(views, place.name, place, scene, meter, stop);
    }
    if (!views.empty()) {
        page.heading(3, translatable("core", "Views"));
        page.gallery(views, 3);
        page.paragraph(
            translatable(
                "core",
                "Matte surfaces, at the exposure that applies there. A dim ambient light keeps unlit forms visible."),
            "muted");
    }
    const auto camera =
        std::ranges::find_if(review.tour, [](const TourStop& place) { return place.camera != 0; });
    Gallery looks;
    for (std::size_t index = 0; index < scene.looks.size(); ++index) {
        const Scene look = withLook(scene, index);
        const TourStop place = camera != review.tour.end()
                                   ? *camera
                                   : TourStop{{}, openingViewOf(scene, *meter.field(), View().aspectRatio)};
        addPicture(looks, plainText(scene.looks[index].name), place, look, CameraMeter(look), stop);
    }
    if (!looks.empty()) {
        page.heading(3, translatable("core", "Looks"));
        page.gallery(looks, 2);
    }
}

void addView(HtmlPage& page, const ExposureView& view, const Scene& scene)
{
    std::vector<HtmlPage::Row> rows;
    for (const ExposureField field : fieldsWorthShowing(view.exposure)) {
        const std::vector<ExposureStep> history = historyOf(field, view.layers, scene.project);
        const Message ignored = whyIgnored(field, view.exposure.settings);
        if (ignored.isEmpty() || history.size() > 1) {
            rows.push_back({{plainText(editorLabelOf(propertyFor(field), scene.project))},
                            {plainText(formatExposureValue(field, history.back().result)), {}, ignored},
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

struct SharedView {
    const ExposureView* view = nullptr;
    std::vector<std::string> otherCameras;
};

/// Of the cameras that end with the same values, the first speaks for the rest.
std::vector<SharedView> withLikeCameras(std::span<const ExposureView> views)
{
    const auto isCamera = [](const ExposureView& view) {
        return view.actor != nullptr && view.actor->camera() != nullptr;
    };
    std::vector<SharedView> shared;
    for (const ExposureView& view : views) {
        const auto like = std::ranges::find_if(shared, [&](const SharedView& earlier) {
            return isCamera(view) && isCamera(*earlier.view) &&
                   earlier.view->exposure.settings == view.exposure.settings;
        });
        if (like == shared.end()) {
            shared.push_back({&view, {}});
        } else {
            like->otherCameras.push_back(view.actor->label);
        }
    }
    return shared;
}

void addStack(HtmlPage& page, const LevelReview& review)
{
    std::vector<HtmlPage::Row> rows;
    for (const Actor* actor : volumesInBlendOrder(*review.scene)) {
        const Volume& volume = *actor->volume();
        const Message extent =
            !volume.isEnabled  ? translatable("core", "disabled")
            : volume.isUnbound ? translatable("core", "unbound")
                               : translatable("core", "bounded, blend radius %1 cm").arg(volume.blendRadius);
        rows.push_back({{plainText(actor->label)},
                        {plainNumber(volume.priority)},
                        {plainNumber(volume.blendWeight.value())},
                        {extent}});
    }
    page.heading(3, translatable("core", "Exposure stack"));
    page.table({translatable("core", "Volume, in blend order"), translatable("core", "Priority"),
                translatable("core", "Weight"), translatable("core", "Extent")},
               rows);
    for (const auto& [view, others] : withLikeCameras(review.views)) {
        addView(page, *view, *review.scene);
        if (!others.empty()) {
            page.paragraph(translatable("core", "The same values through %1.").arg(shortList(others)),
                           "muted");
        }
    }
}

HtmlPage::Row lightRow(const Actor& actor, const Scene& scene, std::size_t place)
{
    const Light& light = *actor.light();
    const std::optional<Candelas> candelas = knownCandelas(actor, scene.engine());
    const Message intensity = !isBrightnessKnown(actor) ? translatable("core", "unknown")
                              : actor.isLocalLight() ? plainText(formatIntensity(light.intensity, light.unit))
                              : light.kind == LightKind::Directional
                                  ? translatable("core", "%1 lx").arg(light.intensity)
                                  : plainNumber(light.intensity);
    const Message radius = !actor.isLocalLight() ? Message()
                           : propertyFor(PropertyId::AttenuationRadius).isUnknownOn(actor)
                               ? translatable("core", "unknown")
                               : plainNumber(light.attenuationRadius.value());
    const std::vector<LightNote> notes = notesInScene(scene, actor);
    const auto ifKnown = [&actor](PropertyId id, const Message& text) {
        return propertyFor(id).isUnknownOn(actor) ? translatable("core", "unknown") : text;
    };
    const Message kelvin =
        light.usesTemperature ? translatable("core", "%1 K").arg(light.temperature) : Message();
    const Message tint = light.colour == Srgb8() && light.usesTemperature
                             ? Message()
                             : plainText(fmt::format("#{:02X}{:02X}{:02X}", light.colour.red,
                                                     light.colour.green, light.colour.blue));
    const Message cones = light.kind == LightKind::Spot
                              ? plainText(fmt::format("{}°/{}°", formatPlain(light.innerCone.value(), 3),
                                                      formatPlain(light.outerCone.value(), 3)))
                              : Message();
    return {{plainText(std::to_string(place))},
            {plainText(actor.label), "names", notes.empty() ? Message() : notes.front().tag},
            {plainText(classOf(actor.kind()).displayName),
             {},
             ifKnown(PropertyId::Mobility, plainText(propertyFor(PropertyId::Mobility)
                                                         .choices.at(static_cast<std::size_t>(light.mobility))
                                                         .label))},
            {intensity,
             {},
             candelas && light.unit != IntensityUnit::Candelas
                 ? plainText(formatIntensity(candelas->value(), IntensityUnit::Candelas))
                 : Message()},
            {radius},
            {cones},
            {ifKnown(PropertyId::LightColor, kelvin.isEmpty() ? tint : kelvin),
             {},
             kelvin.isEmpty() ? Message() : tint},
            {ifKnown(PropertyId::CastShadows,
                     light.castsShadows ? translatable("core", "on") : translatable("core", "off"))},
            {describePlace(actor.transform.location)}};
}

void addLights(HtmlPage& page, const Scene& scene)
{
    std::vector<HtmlPage::Row> rows;
    for (const Actor& actor : scene.actors) {
        if (actor.light() != nullptr) {
            rows.push_back(lightRow(actor, scene, rows.size() + 1));
        }
    }
    page.heading(3, translatable("core", "Lights (%1)").arg(rows.size()));
    page.sizedTable({plainText("#"), translatable("core", "Light"), translatable("core", "Type"),
                     translatable("core", "Intensity"), translatable("core", "Radius, cm"),
                     translatable("core", "Cones"), translatable("core", "Colour"),
                     translatable("core", "Shadows"), translatable("core", "Location, cm")},
                    {4, 19, 11, 14, 8, 8, 9, 9, 18}, rows);
}

} // namespace

void addLevelPages(HtmlPage& page, const LevelReview& review, const std::stop_token& stop)
{
    const ProjectSettings& project = review.scene->project;
    page.paragraph((project.hasExtendedRange
                        ? translatable("core", "Unreal %1, with the extended luminance range on.")
                        : translatable("core", "Unreal %1, with the extended luminance range off."))
                       .arg(project.engine->name),
                   "muted");
    if (const LightField field = lightFieldOf(*review.scene); !field.emitters.empty()) {
        addFloors(page, review, field, stop);
        addPictures(page, review, field, stop);
    }
    addStack(page, review);
    addLights(page, *review.scene);
    for (const Message& note : review.notes) {
        page.paragraph(note, "small");
    }
}

} // namespace luxbench
