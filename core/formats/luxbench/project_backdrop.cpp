#include "core/formats/luxbench/project_backdrop.h"

#include "core/base/numbers.h"
#include "core/formats/luxbench/packed_list.h"
#include "core/formats/luxbench/project_actor.h"
#include "core/scene/backdrop/lifting.h"

#include <map>
#include <utility>

namespace luxbench {
namespace {

struct Links {
    ActorId id;
    ActorId parent;
    std::uint32_t prototype;
    // In bytes. The names follow each other in one list.
    std::uint32_t labelSize;
    std::uint32_t actorNameSize;
    std::uint32_t actorLabelSize;
};

/// Location, pitch, yaw, roll and scale.
using Placing = std::array<double, 9>;

std::vector<Instance> readInstances(const JsonCursor& json, std::size_t prototypeCount)
{
    const auto require = [&json](bool isMet) {
        if (!isMet) {
            json.fail(translatable("core", "its packed numbers are damaged"));
        }
    };
    const auto links = unpackedList<Links>(json.member("instances"));
    const auto transforms = unpackedList<Placing>(json.member("transforms"));
    const auto names = unpackedList<char>(json.member("names"));
    require(links.size() == transforms.size());
    std::string_view rest = asBytes(names);
    const auto takeName = [&](std::size_t size) {
        require(size <= rest.size());
        return std::string(std::exchange(rest, rest.substr(size)).substr(0, size));
    };
    std::vector<Instance> instances;
    instances.reserve(links.size());
    for (const Links& link : links) {
        const Placing& placing = transforms[instances.size()];
        require(
            link.id > (instances.empty() ? 0 : instances.back().id) && link.id < maxWrittenId &&
            link.prototype < prototypeCount &&
            (link.parent == 0 || std::ranges::binary_search(links, link.parent, {}, &Links::id)) &&
            std::ranges::all_of(placing, [](double number) { return std::abs(number) <= largestNumber; }));
        const auto [x, y, z, pitch, yaw, roll, scaleX, scaleY, scaleZ] = placing;
        instances.push_back(
            {link.id,
             link.parent,
             link.prototype,
             {{x, y, z}, {Degrees(pitch), Degrees(yaw), Degrees(roll)}, {scaleX, scaleY, scaleZ}},
             takeName(link.labelSize),
             takeName(link.actorNameSize),
             takeName(link.actorLabelSize)});
    }
    return instances;
}

} // namespace

Json backdropJson(const Scene& scene, AssetWriter& assets)
{
    Json prototypes = Json::array();
    std::map<std::uint32_t, std::uint32_t> numbers;
    std::vector<Links> links;
    std::vector<Placing> transforms;
    std::vector<char> names;
    forEachInstance(scene, [&](const Instance& instance) {
        const auto [number, isNew] =
            numbers.emplace(instance.prototype, static_cast<std::uint32_t>(numbers.size()));
        if (isNew) {
            prototypes.push_back(
                toJson(scene.backdrop->prototypes()[instance.prototype], scene.engine(), assets));
            prototypes.back().erase("id");
        }
        const auto append = [&names](const std::string& name) {
            names.insert(names.end(), name.begin(), name.end());
            return static_cast<std::uint32_t>(name.size());
        };
        links.push_back({instance.id, instance.parent, number->second, append(instance.label),
                         append(instance.actorName), append(instance.actorLabel)});
        const auto& [at, turn, scale] = instance.transform;
        transforms.push_back({at.x(), at.y(), at.z(), turn.pitch.value(), turn.yaw.value(), turn.roll.value(),
                              scale.x(), scale.y(), scale.z()});
    });
    if (links.empty()) {
        return {};
    }
    return {{"prototypes", std::move(prototypes)},
            {"instances", packedList(links)},
            {"transforms", packedList(transforms)},
            {"names", packedList(names)}};
}

void readBackdrop(const JsonCursor& json, const AssetReader& assets, Scene& scene)
{
    json.allowOnly({"prototypes", "instances", "transforms", "names"});
    std::vector<Actor> prototypes;
    for (const JsonCursor& element : json.member("prototypes").elements()) {
        if (!suitsBackdrop(prototypes.emplace_back(readActor(element, scene.engine(), assets)))) {
            element.fail(translatable("core", "expected a mesh as it was read, with no glow"));
        }
    }
    std::vector<Instance> instances = readInstances(json, prototypes.size());
    // A merge can give an actor the id of an instance.
    if (std::ranges::any_of(
            instances, [&scene](const Instance& instance) { return scene.find(instance.id) != nullptr; })) {
        const ActorId offset = lastIdOf(scene);
        for (Instance& instance : instances) {
            instance.id += offset;
            instance.parent += instance.parent != 0 ? offset : 0;
        }
    }
    scene.backdrop = std::make_shared<const Backdrop>(std::move(prototypes), std::move(instances));
}

} // namespace luxbench
