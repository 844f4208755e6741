#pragma once

#include "core/formats/file_export.h"
#include "core/formats/unreal/actor_decoder.h"

// Lights as a table, one a row, under a header that names the columns.
namespace luxbench {

/// Whether a row near the top of `text` is such a header.
bool looksLikeFixtureTable(std::string_view text);
/// By the extension of its file, or else by its look.
bool isFixtureTable(std::string_view text, const std::string& name);
/// The one under which the header names the most columns.
char separatorOfFixtureTable(std::string_view text);

Result<LoadedScene> readFixtureTable(std::string_view text, const ProjectSettings& project);

/// What of this table would not be in one that is written from its lights.
Messages lostFromFixtureTable(std::string_view text);

FileExport writeFixtureTable(const Scene& scene);

} // namespace luxbench
