#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// About how much memory `scene` takes beyond what it shares with `other`.
std::size_t bytesOnlyIn(const Scene& scene, const Scene& other);

} // namespace luxbench
