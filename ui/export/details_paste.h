#pragma once

#include "ui/document/document.h"

namespace luxbench {

/// Pastes a category of the editor's Details panel onto the selection, or as a new actor, and tells the
/// artist. Returns false, having done nothing, for any other text.
bool pasteDetailsCopy(Document& document, const QString& text);

} // namespace luxbench
