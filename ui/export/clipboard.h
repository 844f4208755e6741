#pragma once

#include "core/formats/t3d/t3d.h"
#include "ui/document/document.h"

namespace luxbench {

enum class ExportScope { Scene, Selection };

T3dExport exportOf(const Document& document, ExportScope scope);

/// Puts the T3D on the clipboard, and tells the artist what is in it.
void copyForUnreal(Document& document, ExportScope scope);

/// "6 lights, 1 volume"
QString describeActors(const Scene& scene, const ActorIds& ids);

} // namespace luxbench
