#pragma once

#include "ui/plots/curve_plot.h"

namespace luxbench {

/// The light on a wall at the target distance, from side to side.
class BeamPlot : public CurvePlot {
    Q_OBJECT

public:
    BeamPlot();

    /// `lights` must not be empty.
    void showLights(const std::vector<PlottedLight>& lights, Centimetres target, LuxScale scale);

protected:
    void paintMarks(QPainter& painter) override;

private:
    Centimetres poolWidth_;
    Lux centre_;
};

} // namespace luxbench
