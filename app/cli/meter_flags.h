#pragma once

#include "app/cli/command.h"
#include "core/metering/meter_readings.h"

// The flags that choose a scene's meters, or place others in it.
namespace luxbench::cli {

/// In the order of MeterSensor.
inline constexpr std::array<std::string_view, 3> sensorNames{"incident", "directional", "omnidirectional"};

std::vector<Parameter> meterParameters();

/// Those that the flags place, or else the scene's own.
std::vector<Actor> metersFrom(const Arguments& arguments, const Scene& scene, const LightField& field);

std::optional<Centimetres> pathStepFrom(const Arguments& arguments, std::span<const Actor> meters);

/// Applies --meter. That comes after reading, since the others may share their calibration.
void keepNamed(std::vector<MeterReading>& readings, const Arguments& arguments);

/// The index among `names` of the flag's word; 0 if the flag was not given.
std::size_t choiceFrom(const Arguments& arguments, const std::string& flag,
                       std::span<const std::string_view> names);

/// From --fov.
Degrees fieldOfViewFrom(const Arguments& arguments, Degrees otherwise);

} // namespace luxbench::cli
