#include "core/base/text.h"
#include "core/formats/luxbench/project_actor.h"
#include "core/formats/luxbench/project_daylight.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/scene/kept_settings.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>

namespace luxbench {
namespace {

Brush readBrush(const JsonCursor& json)
{
    if (json.isString("cube")) {
        return cubeBrush();
    }
    Brush brush;
    for (const JsonCursor& corners : json.elements()) {
        Polygon& polygon = brush.polygons.emplace_back();
        for (const JsonCursor& corner : corners.elements()) {
            polygon.emplace_back(corner.numbers(3));
        }
        if (polygon.size() < 3) {
            corners.fail(translatable("core", "a polygon needs at least three corners"));
        }
    }
    if (brush.polygons.empty()) {
        json.fail(translatable("core", "a brush needs polygons"));
    }
    return brush;
}

/// Going through the T3D parser means that nothing but one well-formed actor can reach an export.
ObjectNode readUnmodelled(const JsonCursor& json)
{
    std::string text;
    for (const JsonCursor& line : json.elements()) {
        text += line.string() + "\n";
    }
    Messages ignored;
    ObjectNode root = orFail(parseT3d(text, ignored), json);
    if (root.children.size() != 1 || !root.children.front().is("Actor")) {
        json.fail(translatable("core", "expected the lines of one actor"));
    }
    root.children.front().className.clear();
    return std::move(root.children.front());
}

const Property& propertyOf(const Actor& actor, const std::string& key, const JsonCursor& at)
{
    const Property* property = findProperty(key);
    if (property == nullptr || !property->belongsTo(actor.kind())) {
        at.fail(translatable("core", "a %1 has no property \"%2\"")
                    .arg(classOf(actor.kind()).displayName)
                    .arg(excerpt(key)));
    }
    return *property;
}

void readProperties(const JsonCursor& json, Actor& actor)
{
    for (const auto& [key, value] : json.members()) {
        const Property& property = propertyOf(actor, key, value);
        property.set(actor, property.exposureField && value.isNull() ? Value() : readValue(property, value));
    }
}

std::bitset<mostProperties> readKeys(const JsonCursor& holder, const char* list, const Actor& actor)
{
    std::bitset<mostProperties> listed;
    for (const JsonCursor& key : holder.elementsOf(list)) {
        listed.set(propertyOf(actor, key.string(), key).index);
    }
    return listed;
}

Opening readOpening(const JsonCursor& json)
{
    json.allowOnly({"wall", "offset", "width", "sill", "height"});
    const auto wall = std::ranges::find(wallKeys, lowerCase(json.member("wall").string()));
    if (wall == wallKeys.end()) {
        json.member("wall").fail(translatable("core", "expected +x, +y, -x or -y"));
    }
    const auto length = [&json](const char* key) { return Centimetres(json.member(key).number()); };
    return {static_cast<Wall>(wall - wallKeys.begin()), length("offset"), length("width"), length("sill"),
            length("height")};
}

/// What an actor holds beside its properties.
void readParts(const JsonCursor& json, Actor& actor, const AssetReader& assets)
{
    const auto part = [&](const char* key, bool isAllowed) {
        std::optional<JsonCursor> found = json.optionalMember(key);
        if (found && !isAllowed) {
            found->fail(translatable("core", "a %1 has none").arg(classOf(actor.kind()).displayName));
        }
        return found;
    };
    if (const auto brush = part("brush", actor.volume() != nullptr)) {
        actor.volume()->brush = Shared(readBrush(*brush));
    }
    if (const auto profile = part("profile", actor.isLocalLight())) {
        actor.light()->profile = assets.profile(*profile);
    }
    if (const auto curve = part("bias_curve", actor.overrides() != nullptr)) {
        setBiasCurve(actor, Shared(readCurveJson(*curve)));
    }
    if (const auto picture = part("sky_picture", actor.kind() == ActorKind::SkyLight)) {
        actor.light()->skyPicture = Shared(readSkyPictureJson(*picture));
    }
    if (const auto mesh = part("mesh", actor.shape() != nullptr)) {
        actor.shape()->mesh = assets.mesh(*mesh);
    }
    if (const auto model = part("model", actor.shape() != nullptr)) {
        actor.shape()->model = assets.model(*model);
    }
    if (const auto openings = part("openings", actor.room() != nullptr)) {
        for (const JsonCursor& opening : openings->elements()) {
            actor.room()->openings.push_back(readOpening(opening));
        }
    }
    if (const auto waypoints = part("waypoints", actor.kind() == ActorKind::Path)) {
        for (const JsonCursor& waypoint : waypoints->elements()) {
            actor.meter()->waypoints.emplace_back(waypoint.numbers(3));
        }
    }
}

Origin readOrigin(const JsonCursor& json, Actor old)
{
    json.allowOnly({"level", "actor", "label", "component", "placement", "was", "unknown", "blueprint_units",
                    "inherits_intensity", "scripted"});
    if (const auto was = json.optionalMember("was")) {
        readProperties(*was, old);
    }
    // A profile from a file was put on it here. One from an asset came with it.
    if (Light* light = old.light(); light != nullptr && light->profile && !light->profile->source.empty()) {
        light->profile = {};
    }
    Origin origin{json.stringOf("level"),        json.stringOf("actor"), json.stringOf("label"),
                  json.stringOf("component"),    old.transform,          old.body,
                  readKeys(json, "unknown", old)};
    origin.placement = json.stringOf("placement");
    origin.scripted = readKeys(json, "scripted", old);
    if (const auto unit = json.optionalMember("blueprint_units")) {
        origin.blueprintUnit = static_cast<IntensityUnit>(
            std::get<int>(readValue(propertyFor(PropertyId::IntensityUnits), *unit)));
    }
    if (const auto inherits = json.optionalMember("inherits_intensity")) {
        origin.inheritsIntensity = inherits->boolean();
    }
    return origin;
}

} // namespace

Value readValue(const Property& property, const JsonCursor& json)
{
    switch (property.type) {
    case ValueType::Switch:
        return json.boolean();
    case ValueType::Number:
        return json.number();
    case ValueType::Choice:
        return orFail(parseEngineValue(property, json.string()), json);
    case ValueType::Asset:
        return json.string();
    default:
        break;
    }
    Vec3 triple = json.numbers(3);
    if (property.type == ValueType::Colour &&
        (triple.array() != triple.array().round().max(0.0).min(255.0)).any()) {
        json.fail(translatable("core", "expected whole numbers from 0 to 255"));
    }
    return triple;
}

Actor readActor(const JsonCursor& json, const EngineVersion& engine, const AssetReader& assets)
{
    json.allowOnly({"id", "type", "label", "folder", "parent", "properties", "brush", "profile", "mesh",
                    "model", "openings", "waypoints", "bias_curve", "sky_picture", "owner_class", "unknown",
                    "origin", "unmodelled"});
    const JsonCursor type = json.member("type");
    const auto actorClass = std::ranges::find(actorClasses(), lowerCase(type.string()), &ActorClass::key);
    if (actorClass == actorClasses().end()) {
        type.fail(translatable("core", "\"%1\" is not a kind of actor").arg(excerpt(type.string())));
    }
    Actor actor = classDefaultActor(actorClass->kind, engine);
    actor.label = json.member("label").string();
    actor.folder = json.stringOf("folder");
    actor.ownerClass = json.stringOf("owner_class");
    readProperties(json.member("properties"), actor);
    if (Light* light = actor.light()) {
        applyLoadRules(*light);
    }
    readParts(json, actor, assets);
    actor.unknown = readKeys(json, "unknown", actor);
    if (const auto origin = json.optionalMember("origin")) {
        actor.origin = Shared(readOrigin(*origin, actor));
    }
    if (const auto unmodelled = json.optionalMember("unmodelled")) {
        actor.unmodelled = Shared(readUnmodelled(*unmodelled));
    }
    return actor;
}

} // namespace luxbench
