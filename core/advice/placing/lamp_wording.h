#pragma once

#include "core/base/message.h"
#include "core/engine/light.h"

namespace luxbench {

/// "955 cd", or "an IES Intensity Scale of 1.5": the number that sets how bright this light is.
Message typedBrightness(const Light& light);

/// That, with a spot's cones or a panel's size.
Message whatToType(const Light& light);

} // namespace luxbench
