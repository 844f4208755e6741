#pragma once

#include "core/exposure/auto_exposure.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace luxbench {

/// How much of the picture lies at each EV100, which part of it is metered, and where exposure settles.
class HistogramChart : public QChartView {
    Q_OBJECT

public:
    HistogramChart();

    void showExposure(const MeteredExposure& exposure, const ProjectSettings& project);

private:
    QLineSeries* addArea(const QColor& colour);
    void attach(QAbstractSeries* series);

    QValueAxis* ev100Axis_;
    QValueAxis* shareAxis_;
    QLineSeries* allowed_;
    QLineSeries* all_;
    QLineSeries* metered_;
    QLineSeries* settled_;
};

} // namespace luxbench
