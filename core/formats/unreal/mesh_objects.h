#pragma once

#include "core/base/result.h"
#include "core/scene/actor.h"

#include <map>

// Which of a level's geometry can cast shadows here, and the list of all that cannot.
namespace luxbench {

/// Geometry that was left out, counted by name under each reason.
class UnusedMeshes {
public:
    enum class Reason { UnknownForm, UnreadClass, OtherSort, HiddenInGame, CutBrush, Unplaced, ChangedForm };

    void add(Reason reason, const std::string& name) { ++counts_[reason][name]; }
    /// One for each reason, which names every mesh.
    [[nodiscard]] Messages sentences() const;

private:
    std::map<Reason, std::map<std::string, int>> counts_;
};

enum class MeshUse { NoMesh, Usable, Listed };

/// Whether a component can become a Shape. Geometry that cannot is added to `unused`.
MeshUse screenMesh(const ObjectNode& owner, const ObjectNode& component, bool inheritsFromUnreadClass,
                   UnusedMeshes& unused);

/// The polygons of a BSP brush as a shape.
Shape shapeOf(const Brush& brush);

} // namespace luxbench
