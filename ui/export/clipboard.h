#pragma once

#include "core/formats/scene_output.h"
#include "ui/document/document.h"

namespace luxbench {

enum class ExportScope { Scene, Selection };

T3dExport exportOf(const Document& document, ExportScope scope);

/// Puts the T3D on the clipboard, and tells the artist what is in it.
void copyForUnreal(Document& document, ExportScope scope);

/// The same for any text that is made from the open scene.
void copyOutput(Document& document, const Result<Output>& output, const OutputFormat& format);

/// "6 lights for Unreal 5.6.", and what to do with them.
QString describeOutput(const Scene& scene, const Output& output, const OutputFormat& format);

/// "6 lights, 1 volume"
QString describeActors(const Scene& scene, const ActorIds& ids);

} // namespace luxbench
