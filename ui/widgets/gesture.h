#pragma once

#include "core/scene/history.h"

namespace luxbench {

using Gesture = History::Gesture;
inline constexpr Gesture noGesture = History::noGesture;

/// A mark for the edits of one drag, so that they undo as one.
inline Gesture newGesture()
{
    static Gesture last = noGesture;
    return ++last;
}

} // namespace luxbench
