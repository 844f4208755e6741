#pragma once

#include "ui/plots/curve_plot.h"
#include "ui/widgets/gesture.h"

namespace luxbench {

/// The engine's falloff over true inverse square, with the radius and a target distance to drag.
class FalloffPlot : public CurvePlot {
    Q_OBJECT

public:
    FalloffPlot();

    /// The radius line is the first light's. `lights` must not be empty.
    void showLights(const std::vector<PlottedLight>& lights, Centimetres target, const LuxScale& scale);

Q_SIGNALS:
    void radiusDragged(luxbench::Centimetres radius, luxbench::Gesture gesture);
    void targetDragged(luxbench::Centimetres distance);
    void dragEnded();

protected:
    void paintMarks(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Line { None, Radius, Target };

    /// A line beyond the axis waits at its end, where it can still be dragged.
    [[nodiscard]] double linePixel(Centimetres distance) const;
    [[nodiscard]] Line lineAt(double pixelX) const;
    void paintLine(QPainter& painter, Centimetres distance, const QString& caption, const QColor& colour,
                   int level);

    Emitter first_;
    Centimetres target_;
    QString targetReading_;
    // The axes stand still during a drag.
    Centimetres reach_;
    Lux least_;
    Lux most_;
    Line dragged_ = Line::None;
    Gesture gesture_ = noGesture;
};

} // namespace luxbench
