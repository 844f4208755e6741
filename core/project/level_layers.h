#pragma once

#include "core/engine/object_node.h"
#include "core/project/project_content.h"
#include "core/scene/level_facts.h"

namespace luxbench {

/// By name: whether a layer is on. Those that it lacks are as the game starts.
using LayerChoices = std::map<std::string, bool>;

/// What was switched in a scene's level, so that it can be read that way again.
LayerChoices choicesIn(const std::vector<LevelLayer>& layers);

/// The same after one more is switched. A lighting scenario that comes on puts the others off.
LayerChoices choicesAfterSwitching(std::vector<LevelLayer> layers, const std::string& name, bool isOn);

/// The data layers and sublevels of one level, and which are on. It refers to what it is given.
class LevelLayers {
public:
    LevelLayers(ProjectContent& content, const LayerChoices& choices) : content_(content), choices_(choices)
    {
    }

    /// The level's WorldDataLayers actor says how each layer starts. Any other actor is passed over.
    void learnFrom(const ObjectNode& actor);

    bool shows(const ObjectNode& actor);
    /// Only the first lighting scenario starts on.
    bool showsSublevel(const std::string& name, bool isLightingScenario, bool isAlwaysLoaded);

    /// Those that were asked about.
    [[nodiscard]] const std::vector<LevelLayer>& all() const { return layers_; }
    [[nodiscard]] Messages notes() const;

private:
    struct DataLayer {
        bool isRuntime = false;
        bool isOn = true;
    };

    const DataLayer& dataLayerAt(const std::string& path);
    bool add(const std::string& name, LevelLayer::Kind kind, bool startsOn);

    ProjectContent& content_;
    const LayerChoices& choices_;
    std::map<std::string, bool> startsActivated_;
    std::map<std::string, DataLayer> dataLayers_;
    std::vector<LevelLayer> layers_;
};

} // namespace luxbench
