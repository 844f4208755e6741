#pragma once

#include "ui/convert/equivalents_view.h"
#include "ui/document/document_panel.h"
#include "ui/widgets/camera_fields.h"
#include "ui/widgets/property_row.h"

namespace luxbench {

/// One intensity in every unit and in other tools, and a camera's EV100. It never changes the scene.
class ConvertPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ConvertPanel(Document& document);

protected:
    void refresh() override;

private:
    QLayout* makeUnitFields();
    QWidget* makeShapeRows();
    void showUnits();
    void chooseKind(LightKind kind);
    /// The first selected light that this panel can show, or null.
    [[nodiscard]] const Actor* selectedLight() const;

    Actor actor_;
    CameraSettings cameraSettings_;
    Segments* kind_;
    std::vector<std::pair<IntensityUnit, NumberField*>> units_;
    std::vector<std::pair<const Property*, PropertyRowWidget*>> shapeRows_;
    QPushButton* take_;
    EquivalentsView* meaning_;
    CameraFields* camera_;
    QLabel* cameraMeaning_;
};

} // namespace luxbench
