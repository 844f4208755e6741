#pragma once

#include "core/formats/scene_output.h"
#include "ui/document/document.h"

namespace luxbench {

/// Every format but the project file, which Save writes.
std::vector<const OutputFormat*> exportFormats();

/// Asks for a name and a format, and writes the whole scene.
void exportToFile(Document& document, QWidget& parent);

/// Asks for a name, and writes what was made in this format.
void saveToFile(Document& document, QWidget& parent, const Result<Output>& output,
                const OutputFormat& format);

} // namespace luxbench
