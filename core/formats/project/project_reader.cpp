#include "core/base/text.h"
#include "core/formats/project/json_cursor.h"
#include "core/formats/project/project_file.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/formats/unreal/value_text.h"
#include "core/scene/lighting.h"

#include <algorithm>

namespace luxbench {
namespace {

template <class T>
T orFail(Result<T> result, const JsonCursor& at)
{
    if (!result) {
        at.fail(result.error().cause);
    }
    return std::move(*result);
}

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

void checkVersion(const JsonCursor& root)
{
    const std::optional<JsonCursor> format = root.optionalMember("format");
    if (!format || format->string() != "luxbench") {
        root.fail(translatable("core", "this is JSON, but not a Luxbench project"));
    }
    const JsonCursor version = root.member("version");
    if (version.number() > projectFormatVersion) {
        version.fail(
            translatable(
                "core",
                "the file has format %1, from a newer Luxbench; this one reads up to format %2. Update Luxbench to open it")
                .arg(version.number())
                .arg(projectFormatVersion));
    }
    if (version.number() != 1.0) {
        version.fail(translatable("core", "there is no format %1").arg(version.number()));
    }
}

ProjectSettings readSettings(const JsonCursor& json)
{
    ProjectSettings project;
    project.engine = orFail(findEngine(json.member("engine").string()), json.member("engine"));
    project.hasExtendedRange = json.member("extended_range").boolean();
    for (const auto& [key, value] : json.members()) {
        if (key == "lens_attenuation") {
            project.lensAttenuation = value.number();
        } else if (key == "auto_exposure") {
            project.hasAutoExposure = value.boolean();
        } else if (key == "default_units") {
            project.defaultUnit =
                static_cast<IntensityUnit>(std::get<int>(readValue(propertyFor("intensity_units"), value)));
        } else if (key == "sky_intensity_multiplier") {
            project.skyIntensityMultiplier = value.number();
        } else if (key == "auto_exposure_method") {
            project.meteringMode = static_cast<MeteringMode>(
                std::get<int>(readValue(propertyFor(ExposureField::Method), value)));
        } else if (key == "auto_exposure_bias") {
            project.exposureBias = Stops(value.number());
        } else if (key != "engine" && key != "extended_range") {
            value.fail(translatable("core", "there is no such key"));
        }
    }
    return project;
}

WorkPlane readWorkPlane(const JsonCursor& json)
{
    json.allowOnly({"from", "to", "height", "cell_size"});
    WorkPlane plane{.height = Centimetres(json.member("height").number()),
                    .cellSize = Centimetres(json.member("cell_size").number())};
    plane.setCorners(json.member("from").numbers(2), json.member("to").numbers(2));
    if (plane.cellSize <= Centimetres()) {
        json.member("cell_size").fail(translatable("core", "it must be above 0"));
    }
    return plane;
}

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

Actor readActor(const JsonCursor& json, const EngineVersion& engine)
{
    json.allowOnly(
        {"id", "type", "label", "folder", "properties", "brush", "owner_class", "unknown", "unmodelled"});
    const JsonCursor type = json.member("type");
    const auto actorClass = std::ranges::find(actorClasses(), lowerCase(type.string()), &ActorClass::key);
    if (actorClass == actorClasses().end()) {
        type.fail(translatable("core", "\"%1\" is not a kind of actor").arg(excerpt(type.string())));
    }
    Actor actor = classDefaultActor(actorClass->kind, engine);
    actor.label = json.member("label").string();
    for (const auto& [key, value] : json.member("properties").members()) {
        const Property& property = propertyOf(actor, key, value);
        property.set(actor, readValue(property, value));
    }
    if (Light* light = actor.light()) {
        applyLoadRules(*light);
    }
    if (const auto folder = json.optionalMember("folder")) {
        actor.folder = folder->string();
    }
    if (const auto brush = json.optionalMember("brush")) {
        if (actor.volume() == nullptr) {
            brush->fail(translatable("core", "only a volume has a brush"));
        }
        actor.volume()->brush = Shared(readBrush(*brush));
    }
    if (const auto owner = json.optionalMember("owner_class")) {
        actor.ownerClass = owner->string();
    }
    if (const auto unknown = json.optionalMember("unknown")) {
        for (const JsonCursor& key : unknown->elements()) {
            actor.unknown.set(propertyOf(actor, key.string(), key).index);
        }
    }
    if (const auto unmodelled = json.optionalMember("unmodelled")) {
        actor.unmodelled = Shared(readUnmodelled(*unmodelled));
    }
    return actor;
}

void readActors(const JsonCursor& json, Scene& scene)
{
    for (const JsonCursor& element : json.elements()) {
        const ActorId next = scene.add(readActor(element, scene.engine()));
        // A merge can leave ids missing, doubled or out of order. The list's order is what counts.
        const std::optional<JsonCursor> id = element.optionalMember("id");
        if (id && id->number() > next && id->number() < 1e9) {
            scene.actors.back().id = static_cast<ActorId>(id->number());
        }
    }
}

} // namespace

Result<Scene> readProject(std::string_view text)
{
    Scene scene;
    const Result<void> done = readJson(text, [&scene](const JsonCursor& root) {
        checkVersion(root);
        root.allowOnly({"format", "version", "project", "work_plane", "actors"});
        scene.project = readSettings(root.member("project"));
        scene.workPlane = readWorkPlane(root.member("work_plane"));
        readActors(root.member("actors"), scene);
    });
    if (!done) {
        return failure(done);
    }
    return scene;
}

} // namespace luxbench
