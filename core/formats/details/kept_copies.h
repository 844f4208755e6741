#pragma once

#include "core/scene/actor.h"

// The editor takes a category back only with every key that it gave, so a pasted copy stays with its actor.
namespace luxbench {

/// The name under which a component-only copy is kept. Any other is a category of the Details panel.
inline constexpr std::string_view componentCopyName = "Component";

struct KeptCopy {
    std::string name;
    std::vector<ObjectLine> pairs;
};

/// The latest last.
std::vector<KeptCopy> keptCopiesOf(const Actor& actor);

/// Replaces any copy of the same name.
void keepCopy(Actor& actor, const KeptCopy& copy);

} // namespace luxbench
