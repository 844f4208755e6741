#pragma once

#include "core/metering/meter_readings.h"
#include "ui/widgets/gesture.h"
#include "ui/widgets/plot.h"

namespace luxbench {

/// A path's readings over distance, with its thresholds, which can be dragged, and its crossings.
class PathPlot : public Plot {
    Q_OBJECT

public:
    PathPlot();

    /// `isNormalised` plots 0 to 1, where the meter has a range.
    void showPath(const MeterReading& reading, bool isNormalised);
    /// Marks where the meter is.
    void setWalked(Centimetres distance);

    /// Where a reading at a distance is drawn.
    [[nodiscard]] QPointF pixelOf(Centimetres distance, double raw) const;

Q_SIGNALS:
    void pointedAt(luxbench::Centimetres distance);
    void thresholdDragged(luxbench::Visibility threshold, double level, luxbench::Gesture gesture);

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void fitAxes();
    void paintThreshold(QPainter& painter, Visibility threshold) const;
    void paintCrossings(QPainter& painter) const;
    [[nodiscard]] double levelOf(Visibility threshold) const;
    [[nodiscard]] double plotted(double raw) const;
    [[nodiscard]] std::optional<Visibility> thresholdAt(QPointF pixel) const;

    PathReading path_;
    Meter meter_;
    Calibration calibration_;
    bool isNormalised_ = false;
    Centimetres walked_;
    std::optional<Visibility> dragged_;
    Gesture gesture_ = noGesture;
};

} // namespace luxbench
