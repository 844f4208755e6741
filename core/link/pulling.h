#pragma once

#include "core/link/editor_session.h"
#include "core/link/overlay.h"
#include "core/project/open_scene.h"
#include "core/project/reloading.h"

namespace luxbench {

enum class PullScope { Level, Selection };

struct Pulled {
    LiveLevel live;
    Scene scene; ///< The editor's actors. For a whole level, over what the project's files hold.
    Messages notes;
};

/// The file of the editor's level; empty if it was never saved, or if its project cannot be found.
std::string savedFileOf(const EditorInfo& editor, const std::string& level);

/// The request's project is used if it has one, and otherwise the editor's.
Result<Pulled> pullFromEditor(EditorSession& session, PullScope scope, OpenRequest request,
                              const Patience& patience);

/// Three ways, as a reload does. `notes` gets what the artist should know.
Reloaded mergePulled(const Scene& ours, const Pulled& pulled, Messages& notes);

/// Makes what a reload starts from agree with what the actors' origins say, as after a push.
void syncLastRead(Scene& scene);

/// Whether any of its actors was read from that level, or from another.
bool holdsLevel(const Scene& scene, const std::string& level);
bool holdsAnyLevel(const Scene& scene);

} // namespace luxbench
