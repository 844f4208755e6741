#pragma once

#include "core/metering/meter_readings.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QTimer>

namespace luxbench {

/// A reading from 0 to 1 between the lowest and highest seen: a mark for now, and a bar that lags behind it.
class Gauge : public QWidget {
    Q_OBJECT

public:
    Gauge();

    /// For a meter that stands still. The bar catches up in real time.
    void follow(const MeterReading& reading);
    void showSample(const MeterReading& reading, const PathSample& sample);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setRange(const MeterReading& reading);
    void catchUp();
    void showFigures();

    QLabel* figures_;
    QLabel* lowest_;
    QLabel* highest_;
    QWidget* track_;

    ActorId meter_ = 0;
    std::optional<double> normalised_;
    double smoothed_ = 0.0;
    double smoothingSeconds_ = 0.0;
    QTimer timer_;
    QElapsedTimer sinceStep_;
};

} // namespace luxbench
