#pragma once

#include "core/advice/real_world/daylight.h"
#include "ui/widgets/plot.h"

namespace luxbench {

/// The sun's lux against its elevation, over a strip of its colour.
class SunPlot : public Plot {
    Q_OBJECT

public:
    SunPlot();

    /// `samples` are one for each whole degree from 0 to 90, or none.
    void showSun(std::vector<SunSample> samples, Degrees elevation);

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;

private:
    std::vector<SunSample> samples_;
    Degrees elevation_;
};

} // namespace luxbench
