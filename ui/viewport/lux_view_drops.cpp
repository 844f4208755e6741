#include "ui/common/lamp_drop.h"
#include "ui/common/profile_actions.h"
#include "ui/viewport/lux_view.h"

#include <QDropEvent>
#include <QMimeData>

#include <algorithm>

namespace luxbench {
namespace {

/// Empty unless the drag is of one IES or LDT file.
QString profileIn(const QMimeData& data)
{
    const QString path = data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
    return isProfileFile(path) ? path : QString();
}

} // namespace

void LuxView::dragEnterEvent(QDragEnterEvent* event)
{
    // Anything else goes on to the window.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(holdsLampPreset(*event->mimeData()) || !profileIn(*event->mimeData()).isEmpty());
}

void LuxView::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (holdsLampPreset(*event->mimeData())) {
        dropLampPreset(document_, *event->mimeData(),
                       lightLocationAt(event->position(), document_.scene(), projection()));
        return;
    }
    ActorIds lights = document_.selection();
    const std::optional<Handle> under = handleAt(event->position(), document_.scene(), {}, projection());
    if (under && under->kind == Handle::Kind::Move &&
        std::ranges::find(lights, under->actor) == lights.end()) {
        lights = {under->actor};
    }
    putProfileOn(document_, lights, profileIn(*event->mimeData()));
}

} // namespace luxbench
