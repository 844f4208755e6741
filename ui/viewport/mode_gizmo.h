#pragma once

#include "ui/viewport/handles.h"

class QPainter;

// The ring that turns the selection, and the square that scales it.
namespace luxbench {

enum class EditMode { Select, Move, Rotate, Scale };

inline constexpr double modeGizmoPixels = 46.0;

std::optional<Handle> modeHandleAt(QPointF pixel, EditMode mode, const Scene& scene,
                                   const ActorIds& selection, const Projection& projection);

void paintModeGizmo(QPainter& painter, EditMode mode, const Scene& scene, const ActorIds& selection,
                    const Projection& projection);

void dragModeHandle(Scene& scene, const ActorIds& selection, const Handle& handle, QPointF shift,
                    const Projection& projection);

} // namespace luxbench
