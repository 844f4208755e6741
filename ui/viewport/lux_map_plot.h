#pragma once

#include "core/solver/contours.h"
#include "ui/viewport/projection.h"
#include "ui/widgets/plot.h"

class QCPColorMap;
class QCPColorScale;

namespace luxbench {

/// A lux map in false colour, with its axes, legend and iso-lines.
class LuxMapPlot : public Plot {
    Q_OBJECT

public:
    LuxMapPlot();

    [[nodiscard]] const Projection& projection() const { return projection_; }
    /// The brightest colour. The scale runs three decades down from it.
    [[nodiscard]] Lux scaleTop() const { return scaleTop_; }

protected:
    void setProjection(const Projection& projection);
    void setMap(LuxMap map);
    /// Ends the scale on the first round number at or above `lux`. It only remaps; nothing is solved again.
    void fitScaleTo(Lux lux);

    /// The iso-lines, with their labels away from `keepClear`, and the names of the axes.
    void paintAnnotations(QPainter& painter, std::span<const QPointF> keepClear);

private:
    void showMap();

    QCPColorMap* colours_;
    QCPColorScale* legend_;
    Projection projection_;
    LuxMap map_;
    std::vector<Contour> contours_;
    Lux scaleTop_{100.0};
};

} // namespace luxbench
