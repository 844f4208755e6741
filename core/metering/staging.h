#pragma once

#include "core/metering/perspective.h"
#include "core/solver/light_field.h"

// What a picture needs and a scene may lack: something to see, and somewhere to see it from.
namespace luxbench {

/// Lights alone show nothing, so a scene without surfaces gets a floor at its work plane.
struct Stage {
    Scene scene;
    bool hasStandInFloor = false;
};

Stage stageOf(Scene scene);

/// What a picture of the stage includes; `field` is that of its scene.
Message coverageOfPicture(const Stage& stage, const LightField& field);

/// The first camera that is not a scene capture, or null.
const Actor* mainCameraOf(const Scene& scene);

/// A view that shows much of what is lit: from inside a room, or from above in the open.
View overviewOf(const Scene& scene, const LightField& field, double aspectRatio);

} // namespace luxbench
