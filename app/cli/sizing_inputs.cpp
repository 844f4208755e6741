#include "app/cli/sizing_inputs.h"

#include "app/cli/changes.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace luxbench::cli {
namespace {

ActorIds everyActorNamed(const Scene& scene, const std::string& label, const std::string& flag)
{
    ActorIds named;
    for (const Actor& actor : scene.actors) {
        if (equalsIgnoringCase(actor.label, label)) {
            named.push_back(actor.id);
        }
    }
    if (named.empty()) {
        throw Refusal(fmt::format("{}: nothing is labelled \"{}\"", flag, excerpt(label)));
    }
    return named;
}

std::string fullNameOf(const Preset& preset)
{
    return fmt::format("{}/{}", presetKindKeys.at(static_cast<std::size_t>(preset.kind)), preset.name);
}

} // namespace

const Actor& actorNamed(const Scene& scene, const std::string& label, const std::string& flag)
{
    const ActorIds named = everyActorNamed(scene, label, flag);
    if (named.size() > 1) {
        throw Refusal(fmt::format("{}: {} actors are labelled \"{}\"", flag, named.size(), excerpt(label)));
    }
    return *scene.find(named.front());
}

ActorIds actorsFrom(const Arguments& arguments, const std::string& flag, const Scene& scene)
{
    ActorIds ids;
    for (const std::string& label : arguments.all(flag)) {
        const ActorIds named = everyActorNamed(scene, label, flag);
        ids.insert(ids.end(), named.begin(), named.end());
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

ActorIds lightsFrom(const Arguments& arguments, const Scene& scene)
{
    const ActorIds named = actorsFrom(arguments, "--light", scene);
    for (const ActorId id : named) {
        if (scene.find(id)->light() == nullptr) {
            throw Refusal(fmt::format("--light: \"{}\" is not a light", excerpt(scene.find(id)->label)));
        }
    }
    return named.empty() ? scene.ids() : named;
}

std::vector<Preset> presetsFrom(const Arguments& arguments)
{
    std::vector<Preset> presets;
    for (const std::string& path : arguments.all("--file")) {
        std::ranges::move(orRefuse(loadPresets(path)), std::back_inserter(presets));
    }
    std::ranges::copy(stockPresets().presets, std::back_inserter(presets));
    return presets;
}

const Preset& presetNamed(const std::vector<Preset>& presets, const std::string& name,
                          const std::string& flag)
{
    const Preset* found = nullptr;
    for (const Preset& preset : presets) {
        if (!equalsIgnoringCase(preset.name, name) && !equalsIgnoringCase(fullNameOf(preset), name)) {
            continue;
        }
        if (found != nullptr && found->kind != preset.kind) {
            throw Refusal(fmt::format("{}: say which, such as \"{}\" or \"{}\"", flag,
                                      excerpt(fullNameOf(*found)), excerpt(fullNameOf(preset))));
        }
        found = found != nullptr ? found : &preset;
    }
    if (found == nullptr) {
        throw Refusal(fmt::format("{}: there is no preset \"{}\"; the presets command lists them", flag,
                                  excerpt(name)));
    }
    return *found;
}

int countFrom(const Arguments& arguments, const std::string& flag)
{
    const double count = arguments.positiveNumber(flag);
    if (count != std::floor(count)) {
        throw Refusal(flag + " must be a whole number");
    }
    return static_cast<int>(std::min(count, 1e9));
}

void reportAnswer(const Scene& before, const Answer& answer, const Arguments& arguments, Report& report)
{
    report.json["answer"] = answer.sentence.english();
    report.text += formatTable({{answer.sentence.english()}}) + "\n";
    reportProposal(before, answer.proposal, arguments, report);
}

} // namespace luxbench::cli
