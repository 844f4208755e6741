#pragma once

#include "core/engine/light.h"
#include "core/engine/object_node.h"

#include <optional>

// A component lists only what differs from its template in a Blueprint. These lay the two together.
namespace luxbench {

struct ComponentTemplate {
    std::vector<ObjectLine> lines;                  ///< The furthest ancestor's first.
    bool isComplete = false;                        ///< Whether every class that could hold a value was read.
    std::shared_ptr<const ObjectGeometry> geometry; ///< The nearest ancestor's.
};

/// Puts the template's lines before the component's own, and leaves a record of that for takeInheritance.
void inherit(ObjectNode& component, const ComponentTemplate& from);

struct Inheritance {
    bool isComplete = false;
    std::optional<IntensityUnit> unit; ///< The Blueprint's own.
    bool suppliesIntensity = false;
};

/// Removes the record. Empty for a component that inherited nothing.
std::optional<Inheritance> takeInheritance(ObjectNode& component);

} // namespace luxbench
