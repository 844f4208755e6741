#pragma once

#include "core/exposure/exposure_stack.h"
#include "ui/document/document_panel.h"
#include "ui/widgets/camera_fields.h"

class QCheckBox;
class QGridLayout;

namespace luxbench {

class BandSlider;

/// The exposure in force over the work plane, as fields. Those that the engine would ignore are greyed out.
class ExposureFields : public DocumentPanel {
    Q_OBJECT

public:
    explicit ExposureFields(Document& document);

protected:
    void refresh() override;

private:
    struct Row {
        QLabel* label = nullptr;
        NumberField* field = nullptr;
        QLabel* remark = nullptr;
    };

    static Row addRow(QGridLayout* grid, const QString& label, const QString& name, Range range);
    Row addRow(QGridLayout* grid, const QString& label, ExposureField field);
    void set(ExposureField field, double value, Gesture gesture = noGesture);
    void setCamera(const CameraSettings& camera, Gesture gesture);
    void showRow(const Row& row, ExposureField field, const EffectiveExposure& exposure,
                 const QString& remark);
    void showLimit(const Row& row, ExposureField field, const EffectiveExposure& exposure);
    void showCamera(const ExposureSettings& settings);

    Segments* method_;
    Row bias_;
    Row least_;
    Row most_;
    Row lens_;
    QLabel* destination_;
    QCheckBox* physical_;
    CameraFields* camera_;
    QLabel* cameraRemark_;
    BandSlider* bands_;
};

/// Makes `wanted` the exposure over the work plane, as one step of undo.
void editExposure(Document& document, const QString& label, const ExposureOverrides& wanted,
                  Gesture gesture = noGesture);

} // namespace luxbench
