#pragma once

#include "core/base/grouped_notes.h"
#include "core/migration/migration.h"

// The steps that the migrations share.
namespace luxbench {

/// Adds the notes on actors, fills in `changes`, and adds to the summary where the picture is not preserved.
/// `gain` is how much brighter the sources were made, which the exposure is meant to take back.
void finish(Migration& migration, const Scene& before, const GroupedNotes& notes, Stops gain = {});

/// Why this light's brightness cannot be changed from here; empty if it can.
Message whyNotRescaled(const Actor& light);

/// For a light whose intensity has just changed, and for settings that sit in a class that was not read.
void noteBlueprint(const Actor& actor, GroupedNotes& notes);

} // namespace luxbench
