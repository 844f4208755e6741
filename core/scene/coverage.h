#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// How much of a scene the readings include. Each visible instance counts as a mesh.
struct Coverage {
    std::size_t meshesUsed = 0;
    std::size_t meshesTotal = 0;
    std::size_t lightsUsed = 0;
    std::size_t lightsTotal = 0;

    bool operator==(const Coverage&) const = default;

    [[nodiscard]] bool isWhole() const { return meshesUsed == meshesTotal && lightsUsed == lightsTotal; }
    /// "412 of 426 meshes, 7 of 7 lights"
    [[nodiscard]] Message summary() const;
};

Coverage coverageOfScene(const Scene& scene);

/// The meshes that are not used: those that reading left out, and shapes with no known form.
UnusedMeshes unusedMeshesOf(const Scene& scene);

/// The lights that are left out because what they give is not known.
ActorIds unknownLightsOf(const Scene& scene);

/// The materials of the scene's meshes, each once, by name.
std::vector<Material> materialsOf(const Scene& scene);

/// Meshes, lights or materials that are left out or guessed, for one cause.
struct CoverageGap {
    Message cause;
    UnusedMeshes::Counts counts;
    bool isLacking = false; ///< Coverage counts them as not used.
};

/// Those that are lacking come first.
std::vector<CoverageGap> gapsOf(const Scene& scene);

} // namespace luxbench
