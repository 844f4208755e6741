#pragma once

#include "core/engine/exposure.h"
#include "core/scene/scene.h"

namespace luxbench {

/// How an 18% card shows. Auto exposure is taken to meter a view as bright as the card.
struct CardReading {
    Nits luminance;
    Nits whitePoint;
    Ev100 ev100;
    double exposed = 0.0; ///< The tone curve's input.
    Stops overMiddleGrey; ///< Minus infinity in the dark.
    double displayLevel = 0.0;
};

CardReading readCard(Lux illuminance, const ExposureSettings& settings, const ProjectSettings& project);

/// The light that puts the card on middle grey at this exposure.
Lux middleGreyLux(Nits whitePoint, Stops bias);

/// The change in lux that moves the card one display level where the curve is steepest, at this exposure.
Lux leastVisibleLux(const CardReading& card, const ExposureSettings& settings);

/// The fields that hold the exposure at `ev100` in the current metering mode.
ExposureOverrides overridesForEv100(Ev100 ev100, const ExposureSettings& settings,
                                    const ProjectSettings& project);

/// Three ways to put the card on middle grey.
struct MiddleGreyOptions {
    Ev100 ev100;
    Stops compensation;
    std::optional<double> lightFactor; ///< Empty where auto exposure would undo it.
};

/// `illuminance` must be above 0.
MiddleGreyOptions middleGreyOptions(Lux illuminance, const ExposureSettings& settings,
                                    const ProjectSettings& project);

/// Multiplies every light whose brightness is known, each in its own unit.
void scaleLights(Scene& scene, double factor);

} // namespace luxbench
