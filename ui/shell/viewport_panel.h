#pragma once

#include "ui/viewport/lux_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QActionGroup>

class QStackedLayout;

namespace luxbench {

class CameraPanel;
struct View;

/// The plan, an elevation or the camera's picture, under the bar that chooses it and adds to the scene.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Document& document);

    [[nodiscard]] LuxView& view() const { return *view_; }
    /// One for each kind of light.
    [[nodiscard]] QList<QAction*> placeActions() const { return actionsOf(Tool::Group::Light); }
    [[nodiscard]] QList<QAction*> actionsOf(Tool::Group group) const;

    void setViewKind(ViewKind kind);
    void showCamera();
    void lookFrom(const View& view);
    // In whichever view is shown.
    void frameAll();
    void frameSelection();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Segments* makeViewChooser();
    QLayout* makeToolButtons();
    void addToolAction(const Tool& tool);
    void applyMapChoice();
    void editDepth(double depth, Gesture gesture);
    void showDepth();
    void showStoreys();
    void goToStorey(int index);

    Document& document_;
    LuxView* view_;
    CameraPanel* camera_;
    QStackedLayout* pages_;
    std::vector<Segments*> viewChoosers_; ///< One on each page.
    QWidget* bar_ = nullptr;
    std::vector<QToolButton*> lightButtons_; ///< They lose their words where the bar is narrow.
    Chooser* map_;
    QLabel* depthLabel_;
    Chooser* storey_; ///< In the place of that label, where there are storeys to choose from.
    NumberField* depth_;
    QActionGroup toolActions_{this};
};

} // namespace luxbench
