#pragma once

#include "core/engine/curve.h"
#include "core/formats/package/package.h"

namespace luxbench {

/// A CurveFloat. One with weighted tangents, or that does not hold its end values, is refused.
Result<Curve> readCurve(const Package& package, ObjectIndex object);

} // namespace luxbench
