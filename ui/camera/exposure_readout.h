#pragma once

#include "ui/camera/frame_renderer.h"
#include "ui/document/document.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>

namespace luxbench {

class HistogramChart;

/// The column beside the picture: its exposure and histogram, how it is displayed, and what it includes.
class ExposureReadout : public QWidget {
    Q_OBJECT

public:
    explicit ExposureReadout(Document& document);

    /// `camera` is 0 for the free view.
    void showFrame(const Frame& frame, ActorId camera);
    [[nodiscard]] DisplayOptions display() const;

Q_SIGNALS:
    void displayChanged();

private:
    void lockExposure();

    Document& document_;
    QLabel* ev100_;
    QLabel* metering_;
    HistogramChart* histogram_;
    Suggestion* lock_;
    Segments* mode_;
    QCheckBox* zebras_;
    QCheckBox* ambient_;
    QCheckBox* clay_;
    QLabel* coverage_;

    ExposureOverrides locked_;
    Vec3 eye_ = Vec3::Zero();
    ActorId camera_ = 0;
};

} // namespace luxbench
