#pragma once

#include "core/photometry/light_profile.h"

#include <QWidget>

#include <array>

class QCategoryAxis;
class QLabel;
class QLineSeries;

namespace luxbench {

/// A luminaire's intensity in its two main planes, and in that of its peak, with the nadir downwards.
class PolarDiagram : public QWidget {
    Q_OBJECT

public:
    PolarDiagram();

    void showProfile(const LightProfile& profile);

private:
    struct Curve {
        QLineSeries* series = nullptr;
        QLabel* key = nullptr;
    };

    std::array<Curve, 3> curves_;
    QCategoryAxis* radial_;
    QLabel* scale_;
};

} // namespace luxbench
