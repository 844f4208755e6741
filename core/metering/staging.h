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

/// The camera that a scene opens in, or null: the first that was made here or, with no player's start, placed
/// in the level. Never a scene capture, or one that is part of a character.
const Actor* mainCameraOf(const Scene& scene);

/// From the player's start. The overview if there is none, or next to nothing can be seen from it.
View openingViewOf(const Scene& scene, const LightField& field, double aspectRatio);

/// A view that shows much of what is lit: from inside a room, or from above in the open.
View overviewOf(const Scene& scene, const LightField& field, double aspectRatio);

} // namespace luxbench
