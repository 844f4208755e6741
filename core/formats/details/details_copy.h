#pragma once

#include "core/formats/t3d/t3d.h"

// The editor's two smaller clipboards: a category of the Details panel ("Tagged" JSON, from 5.3), and
// components without their actor. Both are kept with the actor, to go back with every key that they had.
namespace luxbench {

bool isTaggedJson(std::string_view text);
bool isComponentCopy(std::string_view text);
/// Either of those.
bool isDetailsCopy(std::string_view text);

/// Components become actors. So does a category, of the kind that its keys belong to.
Result<LoadedScene> readDetailsCopy(std::string_view text, const ProjectSettings& project);

struct TaggedPaste {
    std::string category;
    ActorIds actors;
    bool isNewActor = false;
    Messages notes;
};

/// Sets the values on those of `targets` that have this category, or else on a new actor at `location`.
/// On failure the scene is unchanged.
Result<TaggedPaste> pasteTagged(std::string_view text, Scene& scene, const ActorIds& targets,
                                const Vec3& location);

/// The categories that were pasted onto this actor, the latest last.
std::vector<std::string> taggedCategoriesOf(const Actor& actor);

/// One actor's category with its present values: the latest pasted, if `category` is empty.
Result<T3dExport> writeTagged(const Scene& scene, const ActorIds& ids, std::string_view category = {});

/// Text for the Components panel of a Blueprint or an actor.
T3dExport writeComponents(const Scene& scene, const ActorIds& ids);

} // namespace luxbench
