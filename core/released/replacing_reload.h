#pragma once

#include "core/scene/scene.h"

// A level is read again into a scene that the artist may have added to.
namespace luxbench {

/// Whether any actor or setting of `read` has been changed or deleted in `scene`. Additions do not count.
bool hasEditsTo(const Scene& read, const Scene& scene);

/// Puts the actors and settings of `fresh` in place of those that came from `read`. Everything else stays,
/// such as meters, lights that were added and the work plane. Attachments and the selection follow.
void takeReloaded(const Scene& read, const Scene& fresh, Scene& scene, ActorIds& selection);

} // namespace luxbench
