#pragma once

#include "core/advice/readouts/light_notes.h"
#include "core/assets/terrain.h"
#include "core/base/encoding.h"
#include "core/base/text.h"
#include "core/base/typed_value.h"
#include "core/formats/assets/component_geometry.h"
#include "core/formats/assets/curve_asset.h"
#include "core/formats/assets/kraken.h"
#include "core/formats/assets/mesh_source.h"
#include "core/formats/assets/static_mesh.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/details/details_copy.h"
#include "core/formats/gltf/gltf.h"
#include "core/formats/ini/engine_ini.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/package/blueprint_package.h"
#include "core/formats/points/points_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/link/overlay.h"
#include "core/link/protocol.h"
#include "core/photometry/distribution.h"
#include "core/project/asset_summary.h"
#include "core/project/scene_file.h"
#include "core/scene/geometry/surfaces.h"
#include "core/scene/lighting.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

// Each reader on any bytes. It may refuse them; whatever it accepts must be fit to use, or this throws.
namespace luxbench::fuzz {

using Reader = void (*)(std::string_view bytes);

inline void require(bool holds, const std::string& promise)
{
    if (!holds) {
        throw std::logic_error(promise);
    }
}

inline void useScene(const Scene& scene)
{
    for (const Actor& actor : scene.actors) {
        if (const auto emitter = emitterOf(actor, scene.project, scene.atmosphere())) {
            require(!std::isnan(illuminance(*emitter, {10.0, 20.0, -30.0}, Vec3::UnitZ()).value()),
                    "lux is a number");
        }
    }
    std::ignore = summariseNotes(scene.actors, scene.engine());
    std::ignore = surfacesOf(scene);
    std::ignore = writeT3d(scene);
    std::ignore = writeProject(scene);
}

inline void useLoaded(const Result<LoadedScene>& loaded)
{
    if (loaded) {
        useScene(loaded->scene);
    } else {
        require(!loaded.error().message().english().empty(), "a refusal has a cause");
    }
}

/// As a level, and as a Blueprint.
inline void readAnyPackage(std::string_view bytes)
{
    if (const Result<Package> package = Package::read(std::string(bytes))) {
        for (const ObjectIndex index : package->ownObjects()) {
            if (const std::string& name = package->object(index).name; name.ends_with("_C")) {
                std::ignore = readBlueprintClass(*package, name);
            }
        }
    }
    useLoaded(
        readScene(bytes, "nowhere/input.umap", {}).map([](SceneFile file) -> LoadedScene { return file; }));
}

/// As a mesh, a material, a texture or an IES profile, and for its instances, BSP and landscape.
inline void readAsset(std::string_view bytes)
{
    const Result<Package> package = Package::read(std::string(bytes));
    if (!package) {
        return;
    }
    if (const Result<AssetSummary> summary = summarisePackage(*package); summary && summary->profile) {
        require(std::isfinite(fluxOf(*summary->profile).value()), "flux is finite");
    }
    GeometryReader reader(*package);
    for (const ObjectIndex index : package->ownObjects()) {
        std::ignore = readCurve(*package, index);
        std::ignore = readCubemap(*package, index);
        if (package->classNameOf(index) == "Texture2D") {
            std::ignore = readTexture(*package, index);
        } else if (const auto geometry = reader.ofComponent(index);
                   geometry && !geometry->heights.pixels.empty()) {
            std::ignore = terrainMesh(geometry->heights, 1.0);
        }
    }
}

/// The first three bytes give the size of the output.
inline void readKraken(std::string_view bytes)
{
    std::ignore = unlessDamaged([&] {
        ByteReader reader(bytes);
        const auto [low, middle, high] = reader.read<std::array<std::uint8_t, 3>>();
        std::vector<std::uint8_t> output(1 + (low + 256U * middle + 65'536U * high) % kraken::maxStreamBytes);
        kraken::decodeStream(bytes.substr(3), output);
        return true;
    });
}

/// An unpacked payload, in each form that a mesh has had.
inline void readMeshPayload(std::string_view bytes)
{
    const ByteReader reader(bytes);
    for (const Result<MeshSource>& source : {unlessDamaged([&] { return readRawMesh(reader); }),
                                             unlessDamaged([&] { return readUe4Description(reader, false); }),
                                             unlessDamaged([&] { return readUe4Description(reader, true); }),
                                             unlessDamaged([&] { return readUe5Description(reader); })}) {
        require(!source || (source->groups.size() == source->mesh.triangles.size() &&
                            std::ranges::all_of(source->mesh.triangles,
                                                [&](const auto& corners) {
                                                    return std::ranges::max(corners) <
                                                           source->mesh.vertices.size();
                                                })),
                "every corner has a vertex");
    }
}

inline void readAnyLuminaire(std::string_view bytes, const std::string& name)
{
    if (const Result<LuminaireFile> file = readLuminaire(bytes, name)) {
        require(std::isfinite(fluxOf(file->profile).value()), "flux is finite");
        require(std::isfinite(spreadOf(file->profile, beamShare).mean().value()), "the beam angle is finite");
        std::ignore = writeCleanIes(*file);
        Scene scene;
        scene.find(scene.add({}))->light()->profile = Shared(file->profile);
        const Result<Scene> stored = readProject(writeProject(scene));
        require(stored.has_value(),
                "a profile can be stored: " + (stored ? "" : stored.error().message().english()));
    }
}

inline std::string textOf(std::string_view bytes)
{
    return decodeText(bytes).value_or("");
}

inline void readDetails(std::string_view bytes)
{
    const Result<LoadedScene> loaded = readDetailsCopy(textOf(bytes), {});
    useLoaded(loaded);
    if (loaded) {
        std::ignore = writeTagged(loaded->scene, loaded->scene.ids());
        std::ignore = writeComponents(loaded->scene, loaded->scene.ids());
    }
}

inline void readNumber(std::string_view bytes)
{
    for (const char* unit : {"cm", "", "°", "lx"}) {
        const Result<double> number = parseTypedValue(textOf(bytes), {unit, 2.0, stopEffectOf(unit), {}});
        require(!number || std::isfinite(*number), "a typed number is finite");
    }
}

/// As a datagram, as a stream that is cut in two, and as each of the reply files.
inline void readLinkReply(std::string_view bytes)
{
    std::ignore = readPong(bytes, "me");
    MessageGatherer whole;
    MessageGatherer cut;
    const Result<bool> isWhole = whole.add(bytes);
    const Result<bool> isJoined = cut.add(bytes.substr(0, bytes.size() / 2)).and_then([&](bool) {
        return cut.add(bytes.substr(bytes.size() / 2));
    });
    require(isWhole.has_value() == isJoined.has_value() &&
                isWhole.value_or(false) == isJoined.value_or(false),
            "a cut changes nothing");
    const Result<CommandResult> result = readCommandResult(bytes, "me", "editor", "1");
    require(!result || isWhole.value_or(false) || bytes.front() != '{' ||
                bytes.find('\0') != std::string_view::npos,
            "a sound result is found to be whole");
    std::ignore = readRefusal(bytes);
    std::ignore = readCaptureReply(bytes, 1);
    if (const Result<WatchReply> watched = readWatchReply(bytes); watched && watched->view) {
        require(watched->view->location.allFinite() && axesOf(watched->view->rotation).allFinite(),
                "a view is finite");
    }
    for (const PushAnswer& answer : readPushReply(bytes, 1).value_or(std::vector<PushAnswer>())) {
        require(std::ranges::none_of(answer.problem, isControlCharacter), "a problem is plain text");
    }
    if (Result<PullReply> reply = readPullReply(bytes)) {
        const std::string text =
            "Begin Map Name=/A\nBegin Actor Class=PointLight Name=L\nEnd Actor\nEnd Map\n";
        Messages notes;
        useScene(overlaid(readT3d(text, {})->scene, {std::move(*reply)}, notes));
    }
}

inline const std::map<std::string_view, Reader>& readers()
{
    static const std::map<std::string_view, Reader> all{
        {"t3d", [](std::string_view bytes) { useLoaded(readT3d(textOf(bytes), {})); }},
        {"details", readDetails},
        {"package", readAnyPackage},
        {"asset", readAsset},
        {"kraken", readKraken},
        {"mesh", readMeshPayload},
        {"ini",
         [](std::string_view bytes) {
             Messages notes;
             std::ignore = readEngineIni(textOf(bytes), newestEngine(), notes);
         }},
        {"ies", [](std::string_view bytes) { readAnyLuminaire(bytes, "input.ies"); }},
        {"ldt", [](std::string_view bytes) { readAnyLuminaire(bytes, "input.ldt"); }},
        {"csv", [](std::string_view bytes) { useLoaded(readFixtureTable(textOf(bytes), {})); }},
        {"gltf", [](std::string_view bytes) { useLoaded(readGltf(bytes, "nowhere/input.gltf", {})); }},
        {"project", [](std::string_view bytes) { std::ignore = readProject(textOf(bytes)).map(useScene); }},
        {"points", [](std::string_view bytes) { std::ignore = readProbes(textOf(bytes)); }},
        {"link", readLinkReply},
        {"number", readNumber}};
    return all;
}

} // namespace luxbench::fuzz
