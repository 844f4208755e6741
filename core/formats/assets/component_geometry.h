#pragma once

#include "core/formats/assets/texture.h"
#include "core/formats/unreal/object_geometry.h"

#include <memory>

namespace luxbench {

/// Reads the instances, the landscape and the built BSP of one package, to which it refers.
class GeometryReader {
public:
    explicit GeometryReader(const Package& package) : package_(package) {}

    /// Null for a component that has none, or whose instances are those of its template.
    std::shared_ptr<const ObjectGeometry> ofComponent(ObjectIndex component);
    /// Null where the level has none.
    [[nodiscard]] std::shared_ptr<const ObjectGeometry> ofBuiltBsp(ObjectIndex model) const;

private:
    Image<float> heightsOf(const Tags& component);

    const Package& package_;
    std::map<ObjectIndex, Result<Image<Bgra8>>> heightmaps_; ///< Several components share one.
    std::size_t pointsLeft_ = 100'000'000;
};

} // namespace luxbench
