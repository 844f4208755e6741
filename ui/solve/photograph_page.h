#pragma once

#include "core/advice/real_world/photograph.h"
#include "ui/document/document_panel.h"
#include "ui/widgets/camera_fields.h"

namespace luxbench {

/// From a photograph's aperture, shutter and ISO to the volume and the key light that reproduce it.
class PhotographPage : public DocumentPanel {
    Q_OBJECT

public:
    explicit PhotographPage(Document& document);

protected:
    void refresh() override;

private:
    Suggestion* makeVolumeSuggestion(const QString& name, bool isCompensated);
    Suggestion* makeKeySuggestion(const QString& name, Lux PhotographReading::* lux);
    [[nodiscard]] Scene withVolume(bool isCompensated) const;
    [[nodiscard]] Result<KeyAnswer> keyFor(Lux lux) const;
    void offerKey(Suggestion& suggestion, const QString& pattern, Lux lux) const;

    CameraSettings camera_{.fStop = 2.8, .shutterSpeedPerSecond = 60.0, .iso = 800.0};
    Centimetres distance_{200.0};
    CameraFields* cameraFields_;
    NumberField* distanceField_;
    Suggestion* volume_;
    Suggestion* key_;
    Suggestion* compensation_;
    Suggestion* brighterKey_;
    std::array<QLabel*, 2> equivalents_; ///< Two columns.
    QLabel* sunny16_;
};

} // namespace luxbench
