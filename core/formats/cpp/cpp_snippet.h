#pragma once

#include "core/formats/t3d/t3d.h"

namespace luxbench {

/// Statements for an actor's constructor that make each of these actors a component of it.
T3dExport writeCpp(const Scene& scene, const ActorIds& ids);

} // namespace luxbench
