#pragma once

#include "core/base/geometry.h"

namespace luxbench {

/// A place to measure at, and the way the meter faces.
struct Probe {
    Vec3 point = Vec3::Zero();
    Vec3 normal = Vec3::UnitZ(); ///< Of unit length.
};

} // namespace luxbench
