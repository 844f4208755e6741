#pragma once

#include "core/base/quantity.h"
#include "core/engine/curve.h"
#include "ui/widgets/plot.h"

namespace luxbench {

/// The compensation curve, with the grey card's place on it.
class BiasCurvePlot : public Plot {
    Q_OBJECT

public:
    BiasCurvePlot();

    void showCurve(const Curve& curve, Ev100 metered);
};

} // namespace luxbench
