#pragma once

#include "core/base/grouped_notes.h"
#include "core/scene/actor.h"

#include <unordered_map>

// What every output for the editor must see to, whatever its syntax.
namespace luxbench {

/// The editor looks parents up by name, so names must be unique within the text.
class ObjectNames {
public:
    std::string unique(std::string_view wanted);

private:
    std::unordered_map<std::string, int> uses_{{"none", 1}, {"worldsettings", 1}};
};

/// For a light. A unit that the engine lacks would paste as Unitless, and a faulty EV would change on an
/// upgrade.
void makeUnitSafe(Actor& actor, const EngineVersion& engine, GroupedNotes& notes);

/// Why the actor cannot be made anew in the editor; empty if it can. A room can, as its parts.
Message whyNotSpawned(const Actor& actor);

/// Notes how an actor that is made anew in the editor will differ from the one here.
void noteLosses(const Actor& actor, GroupedNotes& notes);

} // namespace luxbench
