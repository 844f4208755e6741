#pragma once

#include "core/base/grouped_notes.h"
#include "core/engine/project_settings.h"
#include "core/formats/unreal/mesh_objects.h"

// One actor of the editor as any number of ours: itself if it is a plain one, and each component that we
// model.
namespace luxbench {

struct ActorPart {
    Actor actor;                       ///< With its label and origin, but no id or parent yet.
    std::optional<std::size_t> parent; ///< The part that it is attached to.
};

struct ActorParts {
    std::vector<ActorPart> parts;
    std::optional<std::size_t> root; ///< The part that stands for the whole actor.
    bool hasListedMesh = false;
    std::optional<Brush> cut; ///< A subtractive brush, in the world.
    std::vector<LooseMeshes> looseMeshes;
};

/// What decoding has to say, gathered over all actors.
struct DecodingNotes {
    Messages messages;
    GroupedNotes byActor;
    UnusedMeshes unusedMeshes;
    bool findsMeshes = false; ///< See findsMeshesKey.
};

Message socketNote();

/// A node with no class stands around a component that was copied alone.
Result<ActorParts> decodeParts(ObjectNode node, const std::string& level, const ProjectSettings& project,
                               DecodingNotes& notes);

} // namespace luxbench
