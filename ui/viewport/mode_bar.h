#pragma once

#include "ui/viewport/mode_gizmo.h"

#include <QActionGroup>
#include <QFrame>

namespace luxbench {

class Chooser;

/// The editor's select, move, rotate and scale tools and its snap steps, in the corner of a view.
/// Their keys work only while it is shown.
class ModeBar : public QFrame {
    Q_OBJECT

public:
    explicit ModeBar(QWidget* view);

    [[nodiscard]] EditMode mode() const;
    [[nodiscard]] Centimetres gridStep() const;
    [[nodiscard]] Degrees angleStep() const;
    [[nodiscard]] bool hidesHelpers() const { return hideHelpers_->isChecked(); }

Q_SIGNALS:
    void changed();

private:
    QAction* addButton(const QString& icon, const QString& name, Qt::Key key, const QString& help);

    QActionGroup modes_{this};
    Chooser* grid_;
    Chooser* angle_;
    QAction* hideHelpers_ = nullptr;
};

} // namespace luxbench
