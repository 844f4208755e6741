#pragma once

#include "core/exposure/exposure_trace.h"
#include "ui/widgets/plot.h"

namespace luxbench {

/// Target and adapted exposure over time, with the gap between them shaded.
class TracePlot : public Plot {
    Q_OBJECT

public:
    TracePlot();

    void showTrace(ExposureTrace trace);

Q_SIGNALS:
    /// The place on the path at the time that was clicked.
    void placeChosen(double x, double y, double z);

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const TraceSample& sampleAt(double pixelX) const;

    ExposureTrace trace_;
};

} // namespace luxbench
