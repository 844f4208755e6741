#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Takes out of a `model` the lights and cameras that `scene` has already, and says so. If those are most of
/// its lights, it is an export of this level, and only its shapes stay.
Messages leaveOutTwinLights(Scene& model, const Scene& scene);

} // namespace luxbench
