#pragma once

#include "core/scene/change_set.h"

namespace luxbench {

/// Makes the scene, as it is now, what its next reload starts from.
void rememberAsRead(Scene& scene);

/// Whether nothing has been changed since then.
bool isAsRead(Scene scene);

struct Reloaded {
    Scene scene; ///< With the editor's changes and the artist's. In a conflict, the artist's value stays.
    ChangeSet conflicts; ///< From the artist's values to the editor's.
};

/// Merges three ways: the level as `scene` last read it, the level as it is now, and `scene`.
/// The work plane, the shadow and bounce settings and the waivers are the artist's, and stay.
Reloaded mergeReloaded(const Scene& scene, Scene fresh);

} // namespace luxbench
