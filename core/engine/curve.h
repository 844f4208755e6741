#pragma once

#include <string>
#include <vector>

namespace luxbench {

/// A CurveFloat asset. It holds its end values beyond its ends.
struct Curve {
    enum class Mode { Linear, Constant, Cubic };

    struct Key {
        Mode mode = Mode::Linear; ///< Of the span after it.
        double time = 0.0;
        double value = 0.0;
        double arriveTangent = 0.0;
        double leaveTangent = 0.0;

        bool operator==(const Key&) const = default;
    };

    std::string name;
    std::vector<Key> keys; ///< By rising time.

    bool operator==(const Curve&) const = default;

    /// 0 with no keys.
    [[nodiscard]] double at(double time) const;
};

} // namespace luxbench
