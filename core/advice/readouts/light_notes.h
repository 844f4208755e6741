#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Why a light gives nothing, is left out of the lux, or gives something else than its numbers suggest.
struct LightNote {
    enum class Effect { GivesNothing, LeftOut, Caution };
    Effect effect;
    Message tag; ///< A few words, for a list.
    Message sentence;
};

/// The weightiest first. Empty for a sound light, and for actors that are not lights.
std::vector<LightNote> notesOn(const Actor& actor, const EngineVersion& engine);

/// Each distinct note on these actors once, with their labels.
Messages summariseNotes(std::span<const Actor> actors, const EngineVersion& engine);

/// As notesOn, with what depends on the rest of its scene, and for every kind of actor.
std::vector<LightNote> notesInScene(const Scene& scene, const Actor& actor);
/// As summariseNotes, with those and the level's own.
Messages summariseSceneNotes(const Scene& scene);

} // namespace luxbench
