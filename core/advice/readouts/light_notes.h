#pragma once

#include "core/scene/actor.h"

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

} // namespace luxbench
