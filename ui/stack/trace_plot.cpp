#include "ui/stack/trace_plot.h"

#include "core/base/numbers.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace luxbench {

TracePlot::TracePlot()
{
    setObjectName("Exposure over time");
    setAccessibleName(tr("Exposure over time"));
    plot().xAxis->setLabel(tr("seconds (dashed: target; solid: adapted)"));
    plot().yAxis->setLabel(tr("EV100 − comp."));
    plot().addGraph()->setPen(QPen(theme::target, 1.5, Qt::DashLine));
    plot().addGraph()->setPen(QPen(theme::accent, 2.0));
    plot().graph(1)->setBrush(theme::withAlpha(theme::accent, 45));
    plot().graph(1)->setChannelFillGraph(plot().graph(0));
}

void TracePlot::showTrace(ExposureTrace trace)
{
    trace_ = std::move(trace);
    QVector<double> seconds;
    QVector<double> targets;
    QVector<double> adapted;
    for (const TraceSample& sample : trace_.samples) {
        seconds << sample.seconds;
        targets << sample.target.value();
        adapted << sample.adapted.value();
    }
    plot().graph(0)->setData(seconds, targets, true);
    plot().graph(1)->setData(seconds, adapted, true);
    const auto [least, most] = std::ranges::minmax(targets + adapted);
    plot().xAxis->setRange(0.0, std::max(seconds.back(), 0.1));
    plot().yAxis->setRange(least - 0.7, most + 0.7);
    redraw();
}

const TraceSample& TracePlot::sampleAt(double pixelX) const
{
    const auto found = std::ranges::lower_bound(trace_.samples, plot().xAxis->pixelToCoord(pixelX), {},
                                                &TraceSample::seconds);
    return found == trace_.samples.end() ? trace_.samples.back() : *found;
}

void TracePlot::paintMarks(QPainter& painter)
{
    if (trace_.samples.empty() || trace_.samples.back().seconds <= trace_.walkSeconds * 1.001) {
        return;
    }
    QRectF standing = dataRect();
    standing.setLeft(plot().xAxis->coordToPixel(trace_.walkSeconds));
    painter.fillRect(standing, theme::withAlpha(theme::text, 14));
    if (const QString label = tr("standing");
        painter.fontMetrics().horizontalAdvance(label) < standing.width()) {
        painter.setPen(theme::muted);
        painter.drawText(standing, Qt::AlignHCenter | Qt::AlignBottom, label);
    }
}

void TracePlot::paintReadout(QPainter& painter)
{
    const std::optional<QPointF> pixel = hoverPoint();
    if (!pixel || trace_.samples.empty()) {
        return;
    }
    const TraceSample& sample = sampleAt(pixel->x());
    painter.setPen(QPen(theme::faint, 1.0));
    painter.drawLine(QPointF(pixel->x(), dataRect().top()), QPointF(pixel->x(), dataRect().bottom()));
    paintTag(painter, *pixel,
             tr("%1 s, %2 cm\ntarget %3, adapted %4\npicture %5 stops")
                 .arg(readable(sample.seconds), readable(sample.distance.value()),
                      readable(sample.target.value()), readable(sample.adapted.value()),
                      toQString(formatSigned(sample.flash().value()))),
             dataRect());
}

void TracePlot::mousePressEvent(QMouseEvent* event)
{
    if (!trace_.samples.empty() && dataRect().contains(event->pos())) {
        const Vec3 point = sampleAt(event->position().x()).point;
        Q_EMIT placeChosen(point.x(), point.y(), point.z());
    }
}

} // namespace luxbench
