#pragma once

#include "core/metering/meter_readings.h"

// Readings in words, and as a table.
namespace luxbench {

/// "lx" or "cd/m²".
std::string_view unitOf(const Meter& meter);
/// With its unit.
std::string formatReading(double reading, const Meter& meter);

/// "hidden", "between" or "lit", in files and JSON.
std::string_view keyOf(Visibility visibility);

/// "lit until 326 cm, hidden from 640 cm"; "mean 103 lx, min 48.7, ..."; "37.7 lx".
Message summaryOf(const MeterReading& reading);

/// The light's label in `scene`, or the words for emissive surfaces.
Message nameOf(const LightShare& share, const Scene& scene);

/// Why the reading may not be what the artist expects; empty if there is no such reason.
Message cautionAbout(const MeterReading& reading, const LightField& field);

/// One row for a single meter, for each sample of a path and for each cell of a zone.
std::string readingsAsCsv(std::span<const MeterReading> readings);

} // namespace luxbench
