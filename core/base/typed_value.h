#pragma once

#include "core/base/result.h"

#include <functional>
#include <optional>
#include <string_view>

// What an artist may type in a number field: 800*2, 1/60, 2.5m, 800lm, +1 stop, 2,5.
namespace luxbench {

/// What one stop more does to a field's number.
enum class StopEffect { None, Doubles, AddsOne, OpensAperture, SlowsShutter };

struct TypedField {
    std::string unit;
    std::optional<double> current;
    StopEffect stopEffect = StopEffect::None;
    /// For units that depend on the light. It is asked before the fixed ones, and gives nothing for a unit
    /// that it does not know.
    std::function<std::optional<Result<double>>(double amount, std::string_view unit)> convert;
};

/// The effect that a field with this unit has, where the unit alone tells.
StopEffect stopEffectOf(std::string_view unit);

/// In the field's own unit. A unit belongs to the whole product that it stands in, so 1/2m is 50 cm.
Result<double> parseTypedValue(std::string_view text, const TypedField& field);

} // namespace luxbench
