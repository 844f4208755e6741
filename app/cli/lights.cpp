#include "app/cli/inputs.h"
#include "core/advice/readouts/light_notes.h"
#include "core/engine/units.h"
#include "core/scene/blueprint_values.h"
#include "core/scene/coverage.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/property.h"

#include <fmt/format.h>

namespace luxbench::cli {
namespace {

Json listOf(const Vec3& vector)
{
    // Rounding hides the 1e-17 that a right angle leaves behind, and adding 0 turns -0 into 0.
    const auto clean = [](double number) { return std::round(number * 1e12) / 1e12 + 0.0; };
    return {clean(vector.x()), clean(vector.y()), clean(vector.z())};
}

Json textOrNull(const std::string& text)
{
    return text.empty() ? Json() : Json(text);
}

Json lightJson(const Actor& actor, const Scene& scene)
{
    const Light& light = *actor.light();
    const auto ifKnown = [&actor](PropertyId id, const Json& value) {
        const Property& property = propertyFor(id);
        return property.belongsTo(actor.kind()) && !property.isUnknownOn(actor) ? value : Json();
    };
    const std::optional<Candelas> candelas = knownCandelas(actor, scene.engine());
    const Property& mobilities = propertyFor(PropertyId::Mobility);
    Json notes = Json::array();
    for (const LightNote& note : notesInScene(scene, actor)) {
        notes.push_back(note.sentence.english());
    }
    Json scripted = Json::array();
    for (const Property& property : properties()) {
        if (isScripted(actor, property)) {
            scripted.push_back(property.key);
        }
    }
    return {{"label", actor.label},
            {"type", classOf(actor.kind()).key},
            {"intensity", ifKnown(PropertyId::Intensity, light.intensity)},
            {"units", ifKnown(PropertyId::IntensityUnits, namesOf(light.unit).engineName)},
            {"candelas", candelas ? Json(candelas->value()) : Json()},
            {"location", listOf(actor.transform.location)},
            {"direction", listOf(forwardOf(actor.transform.rotation))},
            {"attenuation_radius", ifKnown(PropertyId::AttenuationRadius, light.attenuationRadius.value())},
            {"complete", actor.unknown.none()},
            {"notes", notes},
            {"folder", actor.folder},
            {"level", textOrNull(actor.origin ? actor.origin->level : "")},
            {"class", textOrNull(actor.ownerClass)},
            {"set_by_blueprint", scripted},
            {"ies_texture", textOrNull(light.iesTexture)},
            {"light_function", textOrNull(light.lightFunction)},
            {"mobility", ifKnown(PropertyId::Mobility,
                                 mobilities.choices.at(static_cast<std::size_t>(light.mobility)).engineName)},
            {"casts_shadows",
             findProperty("cast_shadows")->isUnknownOn(actor) ? Json() : Json(light.castsShadows)}};
}

std::vector<std::string> lightRow(const Actor& actor, const Json& json, const Scene& scene)
{
    const auto cell = [&json](const char* key) {
        const Json& value = json[key];
        return value.is_null()     ? "-"
               : value.is_string() ? value.get<std::string>()
                                   : formatPlain(value.get<double>());
    };
    std::vector<std::string> tags;
    for (const LightNote& note : notesInScene(scene, actor)) {
        tags.push_back(note.tag.english());
    }
    const Vec3& at = actor.transform.location;
    return {cell("label"),
            cell("type"),
            cell("intensity"),
            cell("units"),
            cell("candelas"),
            cell("attenuation_radius"),
            fmt::format("{},{},{}", formatPlain(at.x()), formatPlain(at.y()), formatPlain(at.z())),
            shortList(tags).english()};
}

Report lights(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    append(report.warnings, summariseSceneNotes(scene));
    Json lightList = Json::array();
    Json volumeList = Json::array();
    std::vector<std::vector<std::string>> lightRows{
        {"Light", "Type", "Intensity", "Units", "Candelas", "Radius", "Location", "Notes"}};
    std::vector<std::vector<std::string>> volumeRows{{"Volume", "Extent", "Priority"}};
    for (const Actor& actor : scene.actors) {
        if (actor.light() != nullptr) {
            lightList.push_back(lightJson(actor, scene));
            lightRows.push_back(lightRow(actor, lightList.back(), scene));
        } else if (const Volume* volume = actor.volume()) {
            volumeList.push_back(
                {{"label", actor.label}, {"unbound", volume->isUnbound}, {"priority", volume->priority}});
            volumeRows.push_back(
                {actor.label, volume->isUnbound ? "unbound" : "bounded", formatPlain(volume->priority)});
        }
    }
    report.text = (lightList.empty() ? "No lights.\n" : formatTable(lightRows)) +
                  (volumeList.empty() ? "" : "\n" + formatTable(volumeRows));
    report.text += "\n" + coverageOfScene(scene).summary().english() + ".\n";
    report.json["coverage"] = coverageJson(scene);
    report.json["lights"] = std::move(lightList);
    report.json["volumes"] = std::move(volumeList);
    return report;
}

} // namespace

Command lightsCommand()
{
    return {"lights", "A scene's lights and post-process volumes", {sceneParameter()}, lights};
}

} // namespace luxbench::cli
