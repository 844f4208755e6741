#include "ui/exposure/bias_curve_plot.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

#include <cmath>

namespace luxbench {

BiasCurvePlot::BiasCurvePlot()
{
    setObjectName(tr("Compensation curve"));
    setAccessibleName(tr("Compensation curve"));
    setMinimumWidth(150);
    plot().xAxis->setLabel(tr("metered EV100"));
    plot().yAxis->setLabel(tr("stops added"));
    setAxisScale(*plot().xAxis, false, 3);
}

void BiasCurvePlot::showCurve(const Curve& curve, Ev100 metered)
{
    constexpr int steps = 100;
    const double now = metered.value();
    const double from = std::min(curve.keys.empty() ? now : curve.keys.front().time, now) - 1.0;
    const double to = std::max(curve.keys.empty() ? now : curve.keys.back().time, now) + 1.0;
    setToolTip(plainToolTip(toQString(curve.name)));
    plot().clearGraphs();
    QCPGraph* line = plot().addGraph();
    line->setPen(QPen(theme::accent, 2.0));
    for (int step = 0; step <= steps; ++step) {
        const double ev100 = std::lerp(from, to, 1.0 * step / steps);
        line->addData(ev100, curve.at(ev100));
    }
    QCPGraph* card = plot().addGraph();
    card->setScatterStyle({QCPScatterStyle::ssDisc, theme::target, 8.0});
    card->addData(now, curve.at(now));
    plot().rescaleAxes();
    plot().yAxis->setRange(plot().yAxis->range().lower - 0.5, plot().yAxis->range().upper + 0.5);
    redraw();
}

} // namespace luxbench
