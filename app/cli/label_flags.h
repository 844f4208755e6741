#pragma once

#include "app/cli/command.h"
#include "core/scene/labels.h"

#include <string>
#include <string_view>

// Flags that name actors by their labels. Each refuses a label that nothing has.
namespace luxbench::cli {

/// Among the actors that `isOfKind` accepts, which the refusal calls a `kind` and lists.
ActorIds actorsNamed(const Scene& scene, const std::string& label, const std::string& flag,
                     std::string_view kind, const ActorFilter& isOfKind);

/// Refuses a label that several actors have, too.
const Actor& actorNamed(const Scene& scene, const std::string& label, const std::string& flag);

/// The first that --camera names.
const Actor& cameraNamed(const Arguments& arguments, const Scene& scene);

/// Every actor that a repeated flag names, in the scene's order. Each label is first looked for among those
/// that `isPreferred` accepts.
ActorIds actorsFrom(const Arguments& arguments, const std::string& flag, const Scene& scene,
                    const ActorFilter& isPreferred = {});

/// Every actor of a kind that a repeated flag names, or all of that kind without the flag.
ActorIds actorsOfKindFrom(const Arguments& arguments, const std::string& flag, const Scene& scene,
                          std::string_view kind, const ActorFilter& isOfKind);

/// Those that --light names, or else all.
ActorIds lightsFrom(const Arguments& arguments, const Scene& scene);

} // namespace luxbench::cli
