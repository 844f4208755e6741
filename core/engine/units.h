#pragma once

#include "core/engine/light.h"

#include <array>
#include <optional>
#include <string_view>

namespace luxbench {

/// The engine's 32-bit floats end here. A higher EV is counted as this one.
inline constexpr double largestEv = 127.0;

struct UnitNames {
    IntensityUnit unit;
    std::string_view engineName;
    std::string_view symbol;
};

/// In the order of IntensityUnit.
inline constexpr std::array<UnitNames, 5> intensityUnits{{{IntensityUnit::Unitless, "Unitless", "Unitless"},
                                                          {IntensityUnit::Candelas, "Candelas", "cd"},
                                                          {IntensityUnit::Lumens, "Lumens", "lm"},
                                                          {IntensityUnit::Ev, "EV", "EV"},
                                                          {IntensityUnit::Nits, "Nits", "nits"}}};

constexpr const UnitNames& namesOf(IntensityUnit unit)
{
    return intensityUnits.at(static_cast<std::size_t>(unit));
}

/// By engine name or symbol, in any case.
std::optional<IntensityUnit> findUnit(std::string_view name);

bool hasUnit(const EngineVersion& engine, IntensityUnit unit);

/// Whether this light, if it were in EV, would get v * 2^v candelas instead of 2^v.
bool hasEvFault(const Light& light, const EngineVersion& engine);

/// The nominal intensity, before colour. Only local lights with inverse-square falloff have one.
/// A unit that `engine` lacks is read as the releases that have it mean it. With a profile it is the peak;
/// under Use IES Intensity it comes from the profile's file, if the light has that.
std::optional<Candelas> candelasOf(const Light& light, const EngineVersion& engine);

/// The number to type in `unit` for this light to have `wanted`, or why there is none.
Result<double> intensityFor(const Light& light, IntensityUnit unit, Candelas wanted,
                            const EngineVersion& engine);

/// The light in another unit at the same brightness, as the Details panel converts it. Under Use IES
/// Intensity, IESBrightnessScale changes too.
Result<Light> convertedTo(Light light, IntensityUnit unit, const EngineVersion& engine);

/// The light with `factor` times its brightness, in its own unit: through IESBrightnessScale where that is
/// what counts.
Light scaledBy(Light light, double factor, const EngineVersion& engine);

/// The light at `wanted`, in its own unit, even if it is dark now. Fails where candelasOf is empty, and for
/// a brightness that sits in an IES asset.
Result<Light> withCandelas(Light light, Candelas wanted, const EngineVersion& engine);

} // namespace luxbench
