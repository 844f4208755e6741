#include "app/cli/label_flags.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <set>

namespace luxbench::cli {
namespace {

ActorIds anyActorsNamed(const Scene& scene, const std::string& label, const std::string& flag)
{
    ActorIds named = findLabelled(scene, label);
    if (named.empty()) {
        throw Refusal(fmt::format("{}: nothing is labelled \"{}\"", flag, excerpt(label)));
    }
    return named;
}

} // namespace

ActorIds actorsNamed(const Scene& scene, const std::string& label, const std::string& flag,
                     std::string_view kind, const ActorFilter& isOfKind)
{
    if (ActorIds named = findLabelled(scene, label, isOfKind); !named.empty()) {
        return named;
    }
    std::vector<std::string> labels;
    for (const Actor& actor : scene.actors) {
        if (isOfKind(actor)) {
            labels.push_back(actor.label);
        }
    }
    throw Refusal(fmt::format("{} {}: no such {}. The scene has {}", flag, excerpt(label), kind,
                              labels.empty() ? "none" : shortList(labels).english()));
}

const Actor& actorNamed(const Scene& scene, const std::string& label, const std::string& flag)
{
    const ActorIds named = anyActorsNamed(scene, label, flag);
    if (named.size() > 1) {
        throw Refusal(fmt::format("{}: {} actors are labelled \"{}\"", flag, named.size(), excerpt(label)));
    }
    return *scene.find(named.front());
}

const Actor& cameraNamed(const Arguments& arguments, const Scene& scene)
{
    const auto isCamera = [](const Actor& actor) { return actor.camera() != nullptr; };
    return *scene.find(
        actorsNamed(scene, arguments.text("--camera"), "--camera", "camera", isCamera).front());
}

ActorIds actorsFrom(const Arguments& arguments, const std::string& flag, const Scene& scene,
                    const ActorFilter& isPreferred)
{
    std::set<ActorId> ids;
    for (const std::string& label : arguments.all(flag)) {
        ActorIds named = findLabelled(scene, label, isPreferred);
        if (named.empty()) {
            named = anyActorsNamed(scene, label, flag);
        }
        ids.insert(named.begin(), named.end());
    }
    return {ids.begin(), ids.end()};
}

ActorIds actorsOfKindFrom(const Arguments& arguments, const std::string& flag, const Scene& scene,
                          std::string_view kind, const ActorFilter& isOfKind)
{
    std::set<ActorId> ids;
    for (const std::string& label : arguments.all(flag)) {
        const ActorIds named = actorsNamed(scene, label, flag, kind, isOfKind);
        ids.insert(named.begin(), named.end());
    }
    if (!arguments.has(flag)) {
        for (const Actor& actor : scene.actors) {
            if (isOfKind(actor)) {
                ids.insert(actor.id);
            }
        }
    }
    return {ids.begin(), ids.end()};
}

ActorIds lightsFrom(const Arguments& arguments, const Scene& scene)
{
    const auto isLight = [](const Actor& actor) { return actor.light() != nullptr; };
    const ActorIds named = actorsFrom(arguments, "--light", scene, isLight);
    for (const ActorId id : named) {
        if (!isLight(*scene.find(id))) {
            throw Refusal(fmt::format("--light: \"{}\" is not a light", excerpt(scene.find(id)->label)));
        }
    }
    return named.empty() ? scene.ids() : named;
}

} // namespace luxbench::cli
