#pragma once

#include "core/formats/gltf/gltf_materials.h"
#include "core/scene/actor.h"

namespace luxbench {

/// Turns a model's meshes into shapes. Each is decoded once, and shared by all the nodes that show it.
class GltfShapes {
public:
    GltfShapes(const GltfModel& model, GroupedNotes& notes)
        : model_(model), notes_(notes), materials_(model, notes)
    {
    }

    /// It knows no textures, so all count as solid.
    GltfShapes(const tinygltf::Model& model, GroupedNotes& notes)
        : copy_(std::make_shared<const GltfModel>(GltfModel{model})), model_(*copy_), notes_(notes),
          materials_(model_, notes)
    {
    }

    /// One actor for each piece of each primitive. `world` is in glTF's axes.
    Result<std::vector<Actor>> actorsFor(int meshIndex, const std::string& label,
                                         const Eigen::Affine3d& world);

private:
    struct Part {
        Shape shape;
        Vec3 unlitShellSize = Vec3::Zero(); ///< Zero unless it is unlit and hollow, as a sky dome is.
    };
    struct Decoded {
        std::vector<Part> parts;
        bool isWhole = true;
    };

    Result<Decoded> decode(const tinygltf::Mesh& mesh, const std::string& label);
    /// Counts the mesh against the limit.
    Result<Shared<Mesh>> kept(Mesh mesh);

    std::shared_ptr<const GltfModel> copy_;
    const GltfModel& model_;
    GroupedNotes& notes_;
    GltfMaterials materials_;
    std::map<int, Decoded> meshes_;
    std::size_t elementCount_ = 0;
    std::string lastUnusable_; ///< So that a node's instances are named once.
};

} // namespace luxbench
