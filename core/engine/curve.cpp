#include "core/engine/curve.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

double Curve::at(double time) const
{
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin() || next == keys.end()) {
        return keys.empty() ? 0.0 : (next == keys.begin() ? keys.front() : keys.back()).value;
    }
    const Key& last = *(next - 1);
    const double span = next->time - last.time;
    const double share = (time - last.time) / span;
    if (last.mode != Mode::Cubic) {
        return last.mode == Mode::Linear ? std::lerp(last.value, next->value, share) : last.value;
    }
    const double rest = 1.0 - share;
    return rest * rest * (rest * last.value + share * (3.0 * last.value + last.leaveTangent * span)) +
           share * share * (share * next->value + rest * (3.0 * next->value - next->arriveTangent * span));
}

} // namespace luxbench
