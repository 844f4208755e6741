#include "core/project/level_layers.h"

#include "core/base/text.h"
#include "core/formats/package/tagged_properties.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>

namespace luxbench {

LayerChoices choicesIn(const std::vector<LevelLayer>& layers)
{
    LayerChoices choices;
    for (const LevelLayer& layer : layers) {
        if (layer.isOn != layer.startsOn) {
            choices[layer.name] = layer.isOn;
        }
    }
    return choices;
}

LayerChoices choicesAfterSwitching(std::vector<LevelLayer> layers, const std::string& name, bool isOn)
{
    const auto isScenario = [](const LevelLayer& layer) {
        return layer.kind == LevelLayer::Kind::LightingScenario;
    };
    const bool startsScenario = isOn && std::ranges::any_of(layers, [&](const LevelLayer& layer) {
                                    return layer.name == name && isScenario(layer);
                                });
    for (LevelLayer& layer : layers) {
        layer.isOn = layer.name == name ? isOn : layer.isOn && !(startsScenario && isScenario(layer));
    }
    return choicesIn(layers);
}

void LevelLayers::learnFrom(const ObjectNode& actor)
{
    for (const ObjectNode& child : actor.children) {
        if (const ObjectLine* asset = child.line("DataLayerAsset")) {
            startsActivated_.emplace(referencedPath(asset->value),
                                     stringOf(child, "InitialRuntimeState") == "Activated");
        }
    }
}

bool LevelLayers::shows(const ObjectNode& actor)
{
    // Of each of the two sorts that it is in, one layer must be on.
    std::map<bool, bool> isAnyOnByRuntime;
    for (const ObjectLine& line : actor.lines) {
        if (const std::string path =
                line.key.starts_with("DataLayerAssets(") ? referencedPath(line.value) : "";
            !path.empty()) {
            const DataLayer& layer = dataLayerAt(path);
            bool& isAnyOn = isAnyOnByRuntime[layer.isRuntime];
            isAnyOn = isAnyOn || layer.isOn;
        }
    }
    return std::ranges::all_of(isAnyOnByRuntime, [](const auto& sort) { return sort.second; });
}

const LevelLayers::DataLayer& LevelLayers::dataLayerAt(const std::string& path)
{
    const auto [entry, isNew] = dataLayers_.try_emplace(path);
    if (isNew) {
        const Result<ObjectNode> asset = content_.follow(path, ".uasset").and_then([](const Asset& found) {
            return PropertyReader(found.package).readNode(found.package.find(0, found.name));
        });
        // The game ignores a layer that its world does not list.
        const auto listed = startsActivated_.find(path);
        const bool isRuntime =
            asset && stringOf(*asset, "DataLayerType") == "Runtime" && listed != startsActivated_.end();
        entry->second = {
            isRuntime, add(referencedName(path), LevelLayer::Kind::DataLayer, !isRuntime || listed->second)};
    }
    return entry->second;
}

bool LevelLayers::showsSublevel(const std::string& name, bool isLightingScenario, bool isAlwaysLoaded)
{
    constexpr LevelLayer::Kind scenario = LevelLayer::Kind::LightingScenario;
    if (isLightingScenario) {
        return add(name, scenario, std::ranges::count(layers_, scenario, &LevelLayer::kind) == 0);
    }
    const bool isOn = add(name, LevelLayer::Kind::Sublevel, true);
    layers_.back().isOnDemand = !isAlwaysLoaded;
    return isOn;
}

bool LevelLayers::add(const std::string& name, LevelLayer::Kind kind, bool startsOn)
{
    const auto chosen = std::ranges::find_if(
        choices_, [&name](const auto& choice) { return equalsIgnoringCase(choice.first, name); });
    layers_.push_back({name, kind, startsOn, chosen != choices_.end() ? chosen->second : startsOn});
    return layers_.back().isOn;
}

Messages LevelLayers::notes() const
{
    std::vector<std::string> off;
    for (const LevelLayer& layer : layers_) {
        if (!layer.isOn) {
            off.push_back(layer.name);
        }
    }
    Messages notes;
    if (!off.empty()) {
        notes.push_back(
            translatable("core", "These layers are off, and were left out: %1.").arg(shortList(off)));
    }
    for (const auto& choice : choices_) {
        if (std::ranges::none_of(layers_, [&](const LevelLayer& layer) {
                return equalsIgnoringCase(layer.name, choice.first);
            })) {
            notes.push_back(translatable("core", "The level has no layer %1.").arg(excerpt(choice.first)));
        }
    }
    return notes;
}

} // namespace luxbench
