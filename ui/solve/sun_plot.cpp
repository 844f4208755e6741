#include "ui/solve/sun_plot.h"

#include "core/advice/presets/bands.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace luxbench {
namespace {

constexpr double stripHeight = 12.0;

} // namespace

SunPlot::SunPlot()
{
    setObjectName(tr("Sun plot"));
    setAccessibleName(tr("Sun lux against elevation"));
    setMinimumWidth(220);
    plot().xAxis->setLabel(tr("elevation, °"));
    plot().xAxis->setRange(0.0, 90.0);
    plot().yAxis->setLabel(tr("lux (dashed: level ground)"));
    setAxisScale(*plot().yAxis, false, 4);
}

void SunPlot::showSun(std::vector<SunSample> samples, Degrees elevation)
{
    samples_ = std::move(samples);
    elevation_ = elevation;
    plot().clearGraphs();
    QCPGraph* facing = plot().addGraph();
    QCPGraph* ground = plot().addGraph();
    facing->setPen(QPen(theme::accent, 2.0));
    ground->setPen(QPen(theme::accent, 1.0, Qt::DashLine));
    double most = 0.0;
    for (const SunSample& sample : samples_) {
        facing->addData(sample.elevation.value(), sample.facingSun.value());
        ground->addData(sample.elevation.value(), sample.onGround.value());
        most = std::max(most, sample.facingSun.value());
    }
    most = most > 0.0 ? most : 1.0;
    plot().yAxis->setRange(-0.1 * most, 1.08 * most);
    redraw();
}

void SunPlot::paintMarks(QPainter& painter)
{
    const auto pixelOf = [this](double degrees) { return plot().xAxis->coordToPixel(degrees); };
    const double bottom = dataRect().bottom() + 1.0;
    for (const SunSample& sample : samples_) {
        const Srgb8 colour = swatchOf(sample.colour);
        const double degrees = sample.elevation.value();
        painter.fillRect(QRectF(QPointF(pixelOf(degrees - 0.5), bottom - stripHeight),
                                QPointF(pixelOf(degrees + 1.0), bottom)),
                         QColor(colour.red, colour.green, colour.blue));
    }
    if (!samples_.empty()) {
        painter.setPen(QPen(theme::target, 1.5));
        painter.drawLine(QPointF(pixelOf(elevation_.value()), dataRect().top()),
                         QPointF(pixelOf(elevation_.value()), bottom - stripHeight));
    }
}

void SunPlot::paintReadout(QPainter& painter)
{
    const std::optional<QPointF> pixel = hoverPoint();
    if (!pixel || samples_.empty()) {
        return;
    }
    const double degrees = std::clamp(std::round(plot().xAxis->pixelToCoord(pixel->x())), 0.0, 90.0);
    const SunSample& sample = samples_.at(static_cast<std::size_t>(degrees));
    paintTag(
        painter, *pixel,
        tr("%1°\n%2 lx facing it\n%3 lx on the ground\nRGB %4 %5 %6")
            .arg(readable(degrees), readable(sample.facingSun.value()), readable(sample.onGround.value()))
            .arg(sample.colour[0], 0, 'f', 2)
            .arg(sample.colour[1], 0, 'f', 2)
            .arg(sample.colour[2], 0, 'f', 2),
        dataRect());
}

} // namespace luxbench
