#pragma once

#include "core/base/probe.h"
#include "core/scene/scene.h"

#include <optional>

namespace luxbench {

/// A place at which the editor's direct light is compared with ours.
struct CheckCard {
    std::string label;
    std::string light; ///< What sort of light it faces, in English; empty for a meter.
    Probe probe;
    Lux ours;
    std::optional<Lux> theirs; ///< Empty where the editor's pixel cannot be trusted.

    [[nodiscard]] std::optional<double> ratio() const;
    [[nodiscard]] bool agrees() const;
};

/// Within this share of each other, two figures agree.
inline constexpr double checkTolerance = 0.1;

/// One at each meter of `ours`, and one before each of a few lights of `level`, of as many sorts as it has.
/// The figures are those of `level`, without its Static lights and its sky.
std::vector<CheckCard> cardsFor(Scene level, const Scene& ours);

} // namespace luxbench
