#pragma once

#include "core/metering/perspective.h"

#include <QPointF>

// The editor's ways of moving a view. `shift` is the mouse's travel in pixels.
namespace luxbench {

enum class Navigation { Look, Walk, Pan, Orbit, Dolly };

/// What these buttons and keys do in the editor.
Navigation navigationFor(Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers);

/// The distance to `pivot` also sets the pace, so that a cupboard and a hall feel alike.
View navigated(View view, Navigation navigation, QPointF shift, const Vec3& pivot);

/// Forward, right and up for W, A, S, D, Q, E, the arrows and the page keys; zero for any other key.
Vec3 flightOf(int key);

/// Forward and right are the view's, and up is the world's.
View flown(View view, const Vec3& forwardRightUpCm);

/// From how far a ball of this radius fits the view.
Centimetres distanceThatFits(const View& view, Centimetres radius);

} // namespace luxbench
