#pragma once

#include "core/photometry/light_levels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

namespace luxbench {

/// Aperture, shutter and ISO with their EV100. Typing an EV100 moves the chosen one of the three.
class CameraFields : public QWidget {
    Q_OBJECT

public:
    CameraFields();

    void showCamera(const CameraSettings& camera);

Q_SIGNALS:
    void edited(const luxbench::CameraSettings& camera, luxbench::Gesture gesture);

private:
    NumberField* addField(ExposureField field, const QString& label, double CameraSettings::* member);

    CameraSettings camera_;
    NumberField* aperture_;
    NumberField* shutter_;
    NumberField* iso_;
    NumberField* ev100_;
    Chooser* moved_;
};

} // namespace luxbench
