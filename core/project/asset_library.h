#pragma once

#include "core/base/grouped_notes.h"
#include "core/formats/assets/material.h"
#include "core/formats/assets/static_mesh.h"
#include "core/photometry/light_profile.h"
#include "core/project/file_counter.h"
#include "core/project/project_content.h"
#include "core/scene/unused_meshes.h"

#include <set>

namespace luxbench {

/// Each package is opened once, however many threads ask. They refer to `content`.
MaterialSources materialSourcesIn(ProjectContent& content);

/// A project's meshes, materials and IES profiles. Each is read once, and several at a time.
/// It refers to what it is given.
class AssetLibrary {
public:
    using Paths = std::set<std::string>;
    /// A stock mesh has one section with no triangles of its own.
    using MeshOrReason = tl::expected<StaticMesh, UnusedMeshes::Reason>;

    AssetLibrary(ProjectContent& content, FileCounter& files) : content_(content), files_(files) {}

    void readMeshes(const Paths& paths);
    void readMaterials(const Paths& paths);
    void readProfiles(const Paths& paths);

    // Each must have been read.
    [[nodiscard]] const MeshOrReason& mesh(const std::string& path) const { return meshes_.at(path); }
    /// Opaque, with no colour, if it could not be.
    [[nodiscard]] const Material& material(const std::string& path) const { return materials_.at(path); }
    /// Empty if it could not be.
    [[nodiscard]] const Shared<LightProfile>& profile(const std::string& path) const
    {
        return profiles_.at(path);
    }

    [[nodiscard]] Messages notes() const { return notes_.sentences(); }

private:
    /// In the order of `paths`.
    template <class Read>
    auto readAll(const Paths& paths, const Read& read);
    UnusedMeshes::Reason whyNotRead(const std::string& path);
    MeshOrReason meshFrom(const std::string& path, Result<StaticMesh> read);

    ProjectContent& content_;
    FileCounter& files_;
    std::map<std::string, MeshOrReason> meshes_;
    std::map<std::string, Material> materials_;
    std::map<std::string, Shared<LightProfile>> profiles_;
    GroupedNotes notes_;
};

} // namespace luxbench
