#include "core/formats/luxbench/project_level.h"

#include "core/formats/luxbench/packed_list.h"
#include "core/formats/luxbench/project_actor.h"

namespace luxbench {
namespace {

/// In the order of LevelLayer::Kind.
constexpr std::array<std::string_view, 3> layerKindKeys{"data_layer", "lighting_scenario", "sublevel"};

std::size_t countIn(const JsonCursor& json)
{
    return static_cast<std::size_t>(std::clamp(json.number(), 0.0, 1e9));
}

FloorMap readFloorMap(const JsonCursor& json)
{
    json.allowOnly({"corner", "height", "headroom", "columns", "squares"});
    FloorMap floor{json.member("corner").numbers(2), Centimetres(json.member("height").number()),
                   Centimetres(json.member("headroom").number())};
    floor.squares.pixels = unpackedList<std::uint8_t>(json.member("squares"));
    const std::size_t columns = countIn(json.member("columns"));
    if (columns == 0 || floor.squares.pixels.size() % columns != 0) {
        json.fail(translatable("core", "its packed numbers are damaged"));
    }
    floor.squares.width = static_cast<int>(columns);
    floor.squares.height = static_cast<int>(floor.squares.pixels.size() / columns);
    return floor;
}

UnusedMeshes readUnusedMeshes(const JsonCursor& json)
{
    UnusedMeshes unused;
    for (const auto& [key, names] : json.members()) {
        const auto row = std::ranges::find(unusedReasons(), key, &UnusedReason::key);
        if (row == unusedReasons().end()) {
            names.fail(translatable("core", "there is no such key"));
        }
        for (const auto& [name, count] : names.members()) {
            unused.addSeveral(row->reason, name, countIn(count));
        }
    }
    return unused;
}

} // namespace

Json workPlaneJson(const WorkPlane& plane)
{
    Json json{{"from", listOf(plane.from)},
              {"to", listOf(plane.to)},
              {"height", plane.height.value()},
              {"cell_size", plane.cellSize.value()}};
    if (const FloorMap* floor = plane.floor.get()) {
        json["floor"] = {{"corner", listOf(floor->corner)},
                         {"height", floor->height.value()},
                         {"headroom", floor->headroom.value()},
                         {"columns", floor->squares.width},
                         {"squares", packedList(floor->squares.pixels)}};
    }
    return json;
}

WorkPlane readWorkPlane(const JsonCursor& json)
{
    json.allowOnly({"from", "to", "height", "cell_size", "floor"});
    WorkPlane plane{.height = Centimetres(json.member("height").number()),
                    .cellSize = Centimetres(json.member("cell_size").number())};
    plane.setCorners(json.member("from").numbers(2), json.member("to").numbers(2));
    if (plane.cellSize <= Centimetres()) {
        json.member("cell_size").fail(translatable("core", "it must be above 0"));
    }
    if (const std::optional<JsonCursor> floor = json.optionalMember("floor")) {
        plane.floor = Shared(readFloorMap(*floor));
    }
    return plane;
}

Json levelFactsJson(const LevelFacts& facts)
{
    Json json = Json::object();
    for (const auto& [reason, counts] : facts.unusedMeshes.byReason()) {
        json["unused_meshes"][std::string(describe(reason).key)] = counts;
    }
    for (const LevelLayer& layer : facts.layers) {
        json["layers"].push_back({{"name", layer.name},
                                  {"kind", layerKindKeys.at(static_cast<std::size_t>(layer.kind))},
                                  {"starts_on", layer.startsOn},
                                  {"on", layer.isOn},
                                  {"on_demand", layer.isOnDemand}});
    }
    if (facts.start) {
        json["start"] = {{"location", listOf(facts.start->location)},
                         {"yaw", facts.start->rotation.yaw.value()}};
    }
    if (!facts.unevaluated.empty()) {
        json["unevaluated"] = facts.unevaluated;
    }
    for (const Storey& storey : facts.storeys) {
        json["storeys"].push_back({{"plane", workPlaneJson(storey.plane)}, {"area", storey.squareMetres}});
    }
    return json;
}

LevelFacts readLevelFacts(const JsonCursor& json)
{
    json.allowOnly({"unused_meshes", "layers", "start", "storeys", "unevaluated"});
    LevelFacts facts;
    for (const JsonCursor& name : json.elementsOf("unevaluated")) {
        facts.unevaluated.insert(name.string());
    }
    if (const std::optional<JsonCursor> unused = json.optionalMember("unused_meshes")) {
        facts.unusedMeshes = readUnusedMeshes(*unused);
    }
    for (const JsonCursor& layer : json.elementsOf("layers")) {
        layer.allowOnly({"name", "kind", "starts_on", "on", "on_demand"});
        const std::optional<JsonCursor> isOnDemand = layer.optionalMember("on_demand");
        facts.layers.push_back({layer.member("name").string(),
                                choiceIn<LevelLayer::Kind>(layer.member("kind"), layerKindKeys),
                                layer.member("starts_on").boolean(), layer.member("on").boolean(),
                                isOnDemand && isOnDemand->boolean()});
    }
    if (const std::optional<JsonCursor> start = json.optionalMember("start")) {
        start->allowOnly({"location", "yaw"});
        facts.start = {start->member("location").numbers(3), {.yaw = Degrees(start->member("yaw").number())}};
    }
    for (const JsonCursor& storey : json.elementsOf("storeys")) {
        storey.allowOnly({"plane", "area"});
        facts.storeys.push_back({readWorkPlane(storey.member("plane")), storey.member("area").number()});
    }
    return facts;
}

} // namespace luxbench
