#pragma once

#include "core/advice/answer.h"
#include "core/photometry/light_levels.h"

// From the settings that a photograph was taken with, to the light and the volume that reproduce it.
namespace luxbench {

struct PhotographReading {
    Ev100 ev100;
    Nits whitePoint;                ///< At compensation 0.
    Lux incident;                   ///< What a hand-held meter that gave these settings had read.
    double greyCard = 0.0;          ///< The tone curve's input for an 18% card under that light.
    Stops compensation;             ///< What puts that card on middle grey...
    Lux middleGrey;                 ///< ...and the light that does so instead.
    double greyCardAtDefault = 0.0; ///< If the compensation were left to the project.
    Stops underSunny16;             ///< How much less light this is than full sun by the sunny 16 rule.
};

PhotographReading readPhotograph(const CameraSettings& camera, const ProjectSettings& project);

Message describeVolume(const PhotographReading& reading);
Message describeGreyCard(const PhotographReading& reading);
Message describeSunny16(const CameraSettings& camera, const PhotographReading& reading);

/// The same exposure and ISO at each whole aperture from f/1.4 to f/22.
std::vector<CameraSettings> equivalentExposures(const CameraSettings& camera);

/// f/16, with the shutter at one over the ISO.
CameraSettings sunny16(double iso);

/// "1/60 s" or "2 s": the nearest mark on a camera's dial.
std::string formatShutter(double speedPerSecond);

/// Makes the exposure Manual, with this physical camera and compensation, all overridden.
void setManualExposure(Scene& scene, const CameraSettings& camera, Stops compensation);

struct KeyAnswer : Answer {
    ActorId key = 0;
};

/// Gives `key` the intensity for `wanted` on its axis, on a meter that faces it. If `key` is no light, adds a
/// spot that far over the middle of the work plane.
Result<KeyAnswer> proposeKey(const Scene& scene, ActorId key, Centimetres distance, Lux wanted);

} // namespace luxbench
