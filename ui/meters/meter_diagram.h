#pragma once

#include "ui/meters/survey.h"

#include <QWidget>

namespace luxbench {

/// Where a reading comes from: each light's share, what a luminance sensor sees, or a zone's cells.
class MeterDiagram : public QWidget {
    Q_OBJECT

public:
    MeterDiagram();

    void showReading(const MeterReading& reading, const Survey& survey);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString name;
        LightShare share;
        bool isRest = false;
    };

    [[nodiscard]] std::vector<Bar> barsThatFit() const;
    void paintShares(QPainter& painter) const;
    void paintImages(QPainter& painter) const;

    std::vector<Bar> bars_;
    QList<QImage> images_;
    double imageAspectRatio_ = 1.0;
    QString caption_;
};

} // namespace luxbench
