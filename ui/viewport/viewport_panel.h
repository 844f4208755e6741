#pragma once

#include "ui/viewport/lux_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QActionGroup>

namespace luxbench {

/// The view, under the bar that chooses it and places lights in it.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Document& document);

    [[nodiscard]] LuxView& view() const { return *view_; }
    /// One for each kind of light.
    [[nodiscard]] QList<QAction*> placeActions() const { return placeActions_.actions(); }
    void setViewKind(ViewKind kind);

private:
    QLayout* makePlaceButtons();
    void applyFacing();
    void editDepth(double depth, Gesture gesture);
    void showDepth();

    Document& document_;
    LuxView* view_;
    Segments* kind_;
    Chooser* facing_;
    QLabel* depthLabel_;
    NumberField* depth_;
    QActionGroup placeActions_{this};
};

} // namespace luxbench
