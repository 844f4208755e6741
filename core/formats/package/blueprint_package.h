#pragma once

#include "core/engine/object_node.h"
#include "core/formats/package/package.h"

#include <map>

namespace luxbench {

/// What one Blueprint says of a component, as differences from its parent's word or the component's class.
struct BlueprintComponent {
    ObjectNode object;       ///< Under the name that it has in an actor.
    bool isDeclared = false; ///< This Blueprint adds it, so no parent has a say.
    bool isOptional = false; ///< A node in a graph adds it, if that node runs.
};

struct BlueprintClass {
    std::string parent; ///< The path of its parent class.
    ObjectNode defaults;
    std::map<std::string, BlueprintComponent> components; ///< By name, in lower case.
};

/// The class of this name, which ends in _C.
Result<BlueprintClass> readBlueprintClass(const Package& package, std::string_view className);

/// Where an asset that was moved or renamed has gone; empty if `name` is not a redirector.
std::string redirectionOf(const Package& package, std::string_view name);

} // namespace luxbench
