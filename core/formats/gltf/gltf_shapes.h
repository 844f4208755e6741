#pragma once

#include "core/base/grouped_notes.h"
#include "core/formats/gltf/gltf_model.h"
#include "core/scene/actor.h"

namespace luxbench {

/// Turns a model's meshes into shapes. Each is decoded once, and shared by all the nodes that show it.
class GltfShapes {
public:
    GltfShapes(const tinygltf::Model& model, GroupedNotes& notes) : model_(model), notes_(notes) {}

    /// One actor for each primitive with triangles. `world` is in glTF's axes.
    Result<std::vector<Actor>> actorsFor(int meshIndex, const std::string& label,
                                         const Eigen::Affine3d& world);

private:
    Result<std::vector<Shape>> shapesOf(const tinygltf::Mesh& mesh, const std::string& label);
    Result<void> applyMaterial(Shape& shape, int materialIndex);
    /// Counts the mesh against the limit.
    Result<Shared<Mesh>> kept(Mesh mesh);

    const tinygltf::Model& model_;
    GroupedNotes& notes_;
    std::map<int, std::vector<Shape>> shapesByMesh_;
    std::size_t elementCount_ = 0;
    std::string lastUnusable_; ///< So that a node's instances are named once.
};

} // namespace luxbench
