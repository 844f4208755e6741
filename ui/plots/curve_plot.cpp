#include "ui/plots/curve_plot.h"

#include "core/base/numbers.h"
#include "core/photometry/light_levels.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace luxbench {

double LuxScale::plotted(Lux lux) const
{
    return unit == Unit::Stops         ? stopsOf(lux / middleGrey).value()
           : unit == Unit::FootCandles ? toFootCandles(lux)
                                       : lux.value();
}

QString LuxScale::text(Lux lux) const
{
    if (unit == Unit::Stops) {
        return lux > Lux() ? CurvePlot::tr("%1 stops").arg(toQString(formatSigned(plotted(lux))))
                           : CurvePlot::tr("no light");
    }
    return readable(plotted(lux)) + (unit == Unit::Lux ? " lx" : " fc");
}

QString LuxScale::axisLabel() const
{
    return unit == Unit::Stops ? CurvePlot::tr("stops from middle grey")
           : unit == Unit::Lux ? CurvePlot::tr("lux")
                               : CurvePlot::tr("foot-candles");
}

double CurvePlot::pixelOf(Centimetres length) const
{
    return plot().xAxis->coordToPixel(length.value());
}

QPointF CurvePlot::pixelOf(Centimetres length, Lux lux) const
{
    return {pixelOf(length),
            lux > Lux() ? plot().yAxis->coordToPixel(scale_.plotted(lux)) : dataRect().bottom()};
}

Centimetres CurvePlot::lengthAt(double pixelX) const
{
    return Centimetres(plot().xAxis->pixelToCoord(pixelX));
}

void CurvePlot::setLengthLabel(const QString& label)
{
    plot().xAxis->setLabel(label);
}

void CurvePlot::showCurves(std::vector<Curve> curves, const LuxScale& scale,
                           std::pair<Centimetres, Centimetres> lengths, Lux least, Lux most)
{
    curves_ = std::move(curves);
    scale_ = scale;
    const bool isStops = scale.unit == LuxScale::Unit::Stops;
    const bool reachesZero = !isStops && !scale.isLogarithmic;
    setAxisScale(*plot().yAxis, scale.isLogarithmic && !isStops, 4);
    plot().yAxis->setLabel(scale.axisLabel());
    plot().yAxis->setRange(reachesZero ? 0.0 : scale.plotted(least), scale.plotted(most));
    plot().xAxis->setRange(lengths.first.value(), lengths.second.value());
    plot().xAxis->ticker()->setTickCount(std::max(width() / 90, 2));

    plot().clearGraphs();
    constexpr int samples = 400;
    for (const Curve& curve : curves_) {
        QVector<double> keys;
        QVector<double> values;
        for (int sample = 0; sample <= samples; ++sample) {
            keys << std::lerp(lengths.first.value(), lengths.second.value(), (sample + 0.01) / samples);
            // Just out of sight, since one 0 or infinity on a log axis would erase the line.
            values << scale.plotted(std::clamp(curve.lux(Centimetres(keys.back())),
                                               reachesZero ? Lux() : least / 2.0, most * 8.0));
        }
        QCPGraph* graph = plot().addGraph();
        graph->setData(keys, values, true);
        graph->setPen(curve.isReference ? QPen(theme::withAlpha(curve.colour, 170), 1.0, Qt::DashLine)
                                        : QPen(curve.colour, 2.0));
        if (!curve.isReference && !isStops && plot().graphCount() == 1) {
            graph->setBrush(theme::withAlpha(curve.colour, 22));
        }
    }
    redraw();
}

void CurvePlot::paintReadout(QPainter& painter)
{
    const std::optional<QPointF> pixel = hoverPoint();
    if (!pixel || curves_.empty()) {
        return;
    }
    const Centimetres length = lengthAt(pixel->x());
    painter.setPen(QPen(theme::faint, 1.0));
    painter.drawLine(QPointF(pixel->x(), dataRect().top()), QPointF(pixel->x(), dataRect().bottom()));
    QStringList lines{tr("%1 cm").arg(readable(length.value()))};
    painter.setPen(Qt::NoPen);
    for (const Curve& curve : curves_) {
        if (!curve.label.isEmpty()) {
            lines << curve.label + ": " + scale_.text(curve.lux(length));
            painter.setBrush(curve.colour);
            painter.drawEllipse(pixelOf(length, curve.lux(length)), 3.0, 3.0);
        }
    }
    paintTag(painter, *pixel, lines.join('\n'), dataRect());
}

} // namespace luxbench
