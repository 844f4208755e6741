#include "core/formats/luxbench/project_actor.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/luxbench/project_migration.h"
#include "core/scene/edits/attachment.h"

#include <map>

namespace luxbench {
namespace {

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
    if (version.number() < 1.0 || version.number() != std::floor(version.number())) {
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
            project.defaultUnit = static_cast<IntensityUnit>(
                std::get<int>(readValue(propertyFor(PropertyId::IntensityUnits), value)));
        } else if (key == "sky_intensity_multiplier") {
            project.skyIntensityMultiplier = value.number();
        } else if (key == "auto_exposure_method") {
            project.meteringMode = static_cast<MeteringMode>(
                std::get<int>(readValue(propertyFor(ExposureField::Method), value)));
        } else if (key == "auto_exposure_bias") {
            project.exposureBias = Stops(value.number());
        } else if (key == "local_exposure_highlight_contrast") {
            project.localHighlightContrast = value.number();
        } else if (key == "local_exposure_shadow_contrast") {
            project.localShadowContrast = value.number();
        } else if (key == "cached_lighting_pre_exposure") {
            project.cachedLightingPreExposure = value.number();
        } else if (key == "allow_static_lighting") {
            project.allowsStaticLighting = value.boolean();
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

Transport readTransport(const JsonCursor& json)
{
    json.allowOnly({"shadows", "bounce", "default_albedo"});
    return {json.member("shadows").boolean(), json.member("bounce").boolean(),
            Fraction(json.member("default_albedo").number())};
}

Waiver readWaiver(const JsonCursor& json)
{
    json.allowOnly({"code", "subject", "reason", "level"});
    return {json.member("code").string(), json.stringOf("subject"), json.member("reason").string(),
            json.stringOf("level")};
}

void readActors(const JsonCursor& root, Scene& scene)
{
    const AssetReader assets(root);
    std::map<double, ActorId> byWrittenId;
    std::vector<std::pair<ActorId, JsonCursor>> attached;
    for (const JsonCursor& element : root.member("actors").elements()) {
        ActorId id = scene.add(readActor(element, scene.engine(), assets));
        // A merge can leave ids missing, doubled or out of order. The list's order is what counts.
        if (const std::optional<JsonCursor> written = element.optionalMember("id")) {
            if (written->number() > id && written->number() < 1e9) {
                id = scene.actors.back().id = static_cast<ActorId>(written->number());
            }
            byWrittenId.emplace(written->number(), id);
        }
        if (const std::optional<JsonCursor> parent = element.optionalMember("parent")) {
            attached.emplace_back(id, *parent);
        }
    }
    for (const auto& [child, parent] : attached) {
        const auto found = byWrittenId.find(parent.number());
        if (found == byWrittenId.end()) {
            parent.fail(translatable("core", "no actor has the id %1").arg(parent.number()));
        }
        if (const Result<void> done = attach(scene, {child}, found->second); !done) {
            parent.fail(done.error().cause);
        }
    }
}

} // namespace

Result<Scene> readProject(std::string_view text)
{
    Scene scene;
    const Result<void> done = readJson(text, [&scene](const JsonCursor& root) {
        checkVersion(root);
        root.allowOnly({"format", "version", "project", "work_plane", "transport", "waivers", "actors",
                        "profiles", "meshes"});
        scene.project = readSettings(root.member("project"));
        scene.workPlane = readWorkPlane(root.member("work_plane"));
        if (const std::optional<JsonCursor> transport = root.optionalMember("transport")) {
            scene.transport = readTransport(*transport);
        }
        for (const JsonCursor& waiver : root.elementsOf("waivers")) {
            scene.waivers.push_back(readWaiver(waiver));
        }
        readActors(root, scene);
        if (root.member("version").number() == 1.0) {
            migrateFromFormat1(scene);
        }
    });
    if (!done) {
        return failure(done);
    }
    return scene;
}

} // namespace luxbench
