#pragma once

#include <array>
#include <string_view>

namespace luxbench {

/// orderedProperties, by key.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 3> orderedKeys{
    {{"intensity_units", "intensity"},
     {"use_inverse_squared_falloff", "intensity_units"},
     {"outer_cone_angle", "inner_cone_angle"}}};

} // namespace luxbench
