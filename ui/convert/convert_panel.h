#pragma once

#include "ui/document/document_panel.h"
#include "ui/widgets/camera_fields.h"
#include "ui/widgets/property_row.h"

namespace luxbench {

/// One intensity in every unit, and a camera's EV100. It takes only the project's settings from the scene.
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

    Actor actor_;
    CameraSettings cameraSettings_;
    Segments* kind_;
    std::vector<std::pair<IntensityUnit, NumberField*>> units_;
    std::vector<std::pair<const Property*, PropertyRowWidget*>> shapeRows_;
    QLabel* emission_;
    QLabel* traps_;
    CameraFields* camera_;
    QLabel* cameraMeaning_;
};

} // namespace luxbench
