#include "core/base/text.h"
#include "core/formats/project/json_cursor.h"
#include "core/formats/project/project_file.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/scene/property.h"

namespace luxbench {
namespace {

template <class Vector>
Json listOf(const Vector& vector)
{
    return std::vector<double>(vector.begin(), vector.end());
}

Json toJson(const Property& property, const Value& value)
{
    switch (property.type) {
    case ValueType::Switch:
        return std::get<bool>(value);
    case ValueType::Number:
        return std::get<double>(value);
    case ValueType::Choice:
        return property.choices.at(static_cast<std::size_t>(std::get<int>(value))).engineName;
    case ValueType::Triple:
        return listOf(std::get<Vec3>(value));
    case ValueType::Colour:
        return std::vector<int>(std::get<Vec3>(value).begin(), std::get<Vec3>(value).end());
    default:
        return std::get<std::string>(value);
    }
}

Json toJson(const ProjectSettings& project)
{
    Json json{
        {"engine", project.engine->name},
        {"extended_range", project.hasExtendedRange},
        {"lens_attenuation", project.lensAttenuation},
        {"auto_exposure", project.hasAutoExposure},
        {"default_units", toJson(propertyFor("intensity_units"), static_cast<int>(project.defaultUnit))},
        {"sky_intensity_multiplier", project.skyIntensityMultiplier}};
    if (project.meteringMode) {
        json["auto_exposure_method"] =
            toJson(propertyFor(ExposureField::Method), static_cast<int>(*project.meteringMode));
    }
    if (project.exposureBias) {
        json["auto_exposure_bias"] = project.exposureBias->value();
    }
    return json;
}

Json toJson(const Brush& brush)
{
    Json polygons = Json::array();
    for (const Polygon& polygon : brush.polygons) {
        Json& corners = polygons.emplace_back(Json::array());
        for (const Vec3& corner : polygon) {
            corners.push_back(listOf(corner));
        }
    }
    return polygons;
}

Json toJson(const Actor& actor, const EngineVersion& engine)
{
    Json json{{"id", actor.id}, {"type", classOf(actor.kind()).key}, {"label", actor.label}};
    if (!actor.folder.empty()) {
        json["folder"] = actor.folder;
    }
    const Actor classDefault = classDefaultActor(actor.kind(), engine);
    Json values = Json::object();
    Json unknown = Json::array();
    for (const Property& property : properties()) {
        if (!property.belongsTo(actor.kind())) {
            continue;
        }
        const Value value = property.get(actor);
        if (property.isUnknownOn(actor)) {
            unknown.push_back(property.key);
        }
        if ((property.isAlwaysWritten && !property.isUnknownOn(actor)) ||
            value != property.get(classDefault)) {
            values[std::string(property.key)] = toJson(property, value);
        }
    }
    json["properties"] = std::move(values);
    if (const Volume* volume = actor.volume(); volume != nullptr && volume->brush) {
        json["brush"] = *volume->brush == cubeBrush() ? Json("cube") : toJson(*volume->brush);
    }
    if (!actor.ownerClass.empty()) {
        json["owner_class"] = actor.ownerClass;
    }
    if (!unknown.empty()) {
        json["unknown"] = std::move(unknown);
    }
    if (actor.unmodelled) {
        const std::string text = printT3dActor(*actor.unmodelled, 0);
        json["unmodelled"] = lines(text);
    }
    return json;
}

} // namespace

std::string writeProject(const Scene& scene)
{
    const WorkPlane& plane = scene.workPlane;
    Json actors = Json::array();
    for (const Actor& actor : scene.actors) {
        actors.push_back(toJson(actor, scene.engine()));
    }
    Json document{
        {"format", "luxbench"}, {"version", projectFormatVersion}, {"project", toJson(scene.project)}};
    document["work_plane"] = {{"from", listOf(plane.from)},
                              {"to", listOf(plane.to)},
                              {"height", plane.height.value()},
                              {"cell_size", plane.cellSize.value()}};
    document["actors"] = std::move(actors);
    return printJson(document);
}

} // namespace luxbench
