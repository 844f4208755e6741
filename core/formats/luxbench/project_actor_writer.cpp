#include "core/base/text.h"
#include "core/formats/luxbench/project_actor.h"
#include "core/formats/luxbench/project_daylight.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/scene/kept_settings.h"

namespace luxbench {
namespace {

Json brushJson(const Brush& brush)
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

void addText(Json& json, const char* key, const std::string& text)
{
    if (!text.empty()) {
        json[key] = text;
    }
}

void addKeys(Json& json, const char* list, const std::bitset<mostProperties>& chosen, ActorKind kind)
{
    for (const Property& property : chosen.any() ? properties() : std::span<const Property>()) {
        if (property.belongsTo(kind) && chosen[property.index]) {
            json[list].push_back(property.key);
        }
    }
}

enum class Listing { Differences, MainValuesToo };

Json propertiesJson(const Actor& shown, const Actor& base, Listing listing)
{
    Json values = Json::object();
    const ActorKind kind = shown.kind();
    for (const Property& property : properties()) {
        if (!property.belongsTo(kind)) {
            continue;
        }
        const Value value = property.get(shown);
        const bool isMain = property.isAlwaysWritten && !property.isUnknownOn(shown);
        if ((isMain && listing == Listing::MainValuesToo) || value != property.get(base)) {
            values[std::string(property.key)] =
                std::holds_alternative<std::monostate>(value) ? Json() : toJson(property, value);
        }
    }
    return values;
}

/// What an actor holds beside its properties.
void addParts(Json& json, const Actor& actor, AssetWriter& assets)
{
    if (const Shared<Curve> curve = biasCurveOf(actor)) {
        json["bias_curve"] = curveJson(*curve);
    }
    if (actor.light() != nullptr && actor.light()->skyPicture) {
        json["sky_picture"] = skyPictureJson(*actor.light()->skyPicture);
    }
    if (const Volume* volume = actor.volume(); volume != nullptr && volume->brush) {
        json["brush"] = *volume->brush == cubeBrush() ? Json("cube") : brushJson(*volume->brush);
    } else if (actor.isLocalLight() && actor.light()->profile) {
        json["profile"] = assets.numberOf(actor.light()->profile);
    } else if (const Shape* shape = actor.shape(); shape != nullptr && shape->mesh) {
        json["mesh"] = assets.numberOf(shape->mesh);
    } else if (shape != nullptr && shape->model) {
        json["model"] = assets.numberOf(shape->model);
    } else if (const Room* room = actor.room()) {
        for (const Opening& opening : room->openings) {
            json["openings"].push_back({{"wall", wallKeys.at(static_cast<std::size_t>(opening.wall))},
                                        {"offset", opening.offset.value()},
                                        {"width", opening.width.value()},
                                        {"sill", opening.sill.value()},
                                        {"height", opening.height.value()}});
        }
    } else if (actor.kind() == ActorKind::Path) {
        for (const Vec3& waypoint : actor.meter()->waypoints) {
            json["waypoints"].push_back(listOf(waypoint));
        }
    }
}

Json originJson(const Actor& actor)
{
    const Origin& origin = *actor.origin;
    const Actor old = asRead(actor);
    Json json = Json::object();
    addText(json, "level", origin.level);
    addText(json, "actor", origin.actorName);
    addText(json, "label", origin.actorLabel);
    addText(json, "component", origin.componentName);
    addText(json, "placement", origin.placement);
    if (Json was = propertiesJson(old, actor, Listing::Differences); !was.empty()) {
        json["was"] = std::move(was);
    }
    addKeys(json, "unknown", old.unknown, old.kind());
    addKeys(json, "scripted", origin.scripted, actor.kind());
    if (origin.blueprintUnit) {
        json["blueprint_units"] =
            toJson(propertyFor(PropertyId::IntensityUnits), static_cast<int>(*origin.blueprintUnit));
    }
    if (origin.inheritsIntensity) {
        json["inherits_intensity"] = true;
    }
    return json;
}

} // namespace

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

Json toJson(const Actor& actor, const EngineVersion& engine, AssetWriter& assets)
{
    Json json{{"id", actor.id}, {"type", classOf(actor.kind()).key}, {"label", actor.label}};
    addText(json, "folder", actor.folder);
    if (actor.parent != 0) {
        json["parent"] = actor.parent;
    }
    json["properties"] =
        propertiesJson(actor, classDefaultActor(actor.kind(), engine), Listing::MainValuesToo);
    addParts(json, actor, assets);
    addText(json, "owner_class", actor.ownerClass);
    addKeys(json, "unknown", actor.unknown, actor.kind());
    if (actor.origin) {
        json["origin"] = originJson(actor);
    }
    if (actor.unmodelled) {
        const std::string text = printT3dActor(*actor.unmodelled, 0);
        json["unmodelled"] = lines(text);
    }
    return json;
}

} // namespace luxbench
