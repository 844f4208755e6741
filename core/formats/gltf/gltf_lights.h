#pragma once

#include "core/base/grouped_notes.h"
#include "core/formats/gltf/gltf_model.h"
#include "core/scene/actor.h"

#include <map>
#include <optional>

namespace luxbench {

struct GltfLight {
    Light light;
    std::string name;
    bool hasRange = false;
};

/// Reads KHR_lights_punctual and EXT_lights_ies. Each profile is read once.
class GltfLights {
public:
    GltfLights(const GltfModel& model, const EngineVersion& engine, GroupedNotes& notes)
        : model_(model), engine_(engine), notes_(notes)
    {
    }

    /// Empty if the node has none.
    Result<std::optional<GltfLight>> lightOn(const tinygltf::Node& node);

private:
    Result<GltfLight> profileLight(const tinygltf::Value& use);
    Result<Shared<LightProfile>> profileAt(int index);

    const GltfModel& model_;
    const EngineVersion& engine_;
    GroupedNotes& notes_;
    std::map<int, Shared<LightProfile>> profiles_;
};

/// What the tool that wrote the model may have done to its intensities.
Messages notesOnGltfIntensities(const tinygltf::Model& model);

} // namespace luxbench
