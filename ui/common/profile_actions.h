#pragma once

#include "ui/document/document.h"

namespace luxbench {

/// By its extension: .ies or .ldt.
bool isProfileFile(const QString& path);

/// Gives the file's profile to the point, spot and rect lights among `actors`, or else to a new point light,
/// as one undo step. It tells the artist what changed or why nothing did, and shows the Profile tab.
void putProfileOn(Document& document, const ActorIds& actors, const QString& path);

} // namespace luxbench
