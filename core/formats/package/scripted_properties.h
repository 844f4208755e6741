#pragma once

#include "core/engine/object_node.h"
#include "core/formats/package/package.h"

namespace luxbench {

/// The step of CustomVersion::FortniteRelease that brought the list below, and the size of its entries.
inline constexpr int releaseListsScriptedChanges = 4;
inline constexpr std::size_t scriptedChangeBytes = 28;

/// From 5.1, a component lists what its construction script set after its properties, and not among them.
/// This gives its node the UCSModifiedProperties lines that older versions have.
void addScriptedProperties(const Package& package, ObjectIndex component, ObjectNode& node);

} // namespace luxbench
