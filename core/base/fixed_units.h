#pragma once

#include <optional>
#include <span>
#include <string_view>

// The units that a field or a table's cell may name, and whose size depends on nothing else.
namespace luxbench {

struct FixedUnit {
    std::string_view name;
    std::string_view base;
    double factor;
};

std::span<const FixedUnit> fixedUnits();

/// In any letter case. Null if there is none.
const FixedUnit* findFixedUnit(std::string_view name);

/// Empty unless both are units of the same thing.
std::optional<double> convertFixedUnit(double amount, std::string_view from, std::string_view to);

} // namespace luxbench
