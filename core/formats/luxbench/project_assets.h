#pragma once

#include "core/base/json_cursor.h"
#include "core/scene/actor.h"

#include <unordered_map>

// Profiles, meshes and models are large and shared, so a project lists each once and its actors give their
// number.
namespace luxbench {

class AssetWriter {
public:
    std::size_t numberOf(const Shared<LightProfile>& profile);
    std::size_t numberOf(const Shared<Mesh>& mesh);
    std::size_t numberOf(const Shared<Model>& model);
    void addTo(Json& document) &&;

private:
    std::vector<Shared<LightProfile>> profiles_;
    std::unordered_map<const Mesh*, std::size_t> meshNumbers_;
    Json meshes_ = Json::array();
    std::unordered_map<const Model*, std::size_t> modelNumbers_;
    Json models_ = Json::array();
};

class AssetReader {
public:
    explicit AssetReader(const JsonCursor& document);

    [[nodiscard]] Shared<LightProfile> profile(const JsonCursor& number) const;
    [[nodiscard]] Shared<Mesh> mesh(const JsonCursor& number) const;
    [[nodiscard]] Shared<Model> model(const JsonCursor& number) const;

private:
    [[nodiscard]] Model readModel(const JsonCursor& json) const;

    std::vector<Shared<LightProfile>> profiles_;
    std::vector<Shared<Mesh>> meshes_;
    std::vector<Shared<Model>> models_;
};

} // namespace luxbench
