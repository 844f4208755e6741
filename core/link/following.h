#pragma once

#include "core/link/editor_session.h"
#include "core/link/replies.h"
#include "core/scene/scene.h"

namespace luxbench {

/// The editor's level, selection and viewport camera.
Result<WatchReply> watchEditor(EditorSession& session, const Patience& patience);

/// What stands for those actors here. Of a Blueprint with lights, only the lights.
ActorIds idsOfEditorActors(const Scene& scene, const std::set<EditorName>& names);

} // namespace luxbench
