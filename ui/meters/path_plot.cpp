#include "ui/meters/path_plot.h"

#include "core/base/numbers.h"
#include "core/metering/meter_text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace luxbench {
namespace {

QColor colourOf(Visibility visibility)
{
    return visibility == Visibility::Lit ? theme::accent : theme::series(1);
}

} // namespace

PathPlot::PathPlot()
{
    setObjectName("pathPlot");
    setAccessibleName(tr("Readings along the path"));
    setToolTip(tr("Drag a threshold to change it"));
    plot().addGraph()->setPen(QPen(theme::muted, 1.0, Qt::DashLine));
    plot().addGraph()->setPen(QPen(theme::text, 1.8));
    plot().graph(0)->setName(tr("Smoothed"));
    plot().graph(1)->setName(tr("Reading"));
    plot().xAxis->setLabel(tr("cm along the path (dashed: smoothed)"));
}

double PathPlot::levelOf(Visibility threshold) const
{
    return threshold == Visibility::Lit ? thresholdsOf(meter_).litAbove : thresholdsOf(meter_).hiddenBelow;
}

double PathPlot::plotted(double raw) const
{
    // Darkness runs along the bottom, since one 0 on a log axis would erase the line.
    return isNormalised_ ? calibration_.normalised(raw).value_or(0.0)
                         : std::max(raw, plot().yAxis->range().lower * 1.05);
}

QPointF PathPlot::pixelOf(Centimetres distance, double raw) const
{
    return {plot().xAxis->coordToPixel(distance.value()), plot().yAxis->coordToPixel(plotted(raw))};
}

void PathPlot::fitAxes()
{
    plot().xAxis->setRange(0.0, std::max(path_.length().value(), 1.0));
    plot().yAxis->setLabel(isNormalised_ ? tr("normalised") : toQString(unitOf(meter_)));
    setAxisScale(*plot().yAxis, !isNormalised_, 4);
    if (isNormalised_) {
        plot().yAxis->setRange(-0.04, 1.08);
        return;
    }
    const auto [darkest, brightest] = std::ranges::minmax(path_.samples, {}, &PathSample::raw);
    const double lit = std::max(levelOf(Visibility::Lit), darkestReading);
    const double hidden = levelOf(Visibility::Hidden) > 0.0 ? levelOf(Visibility::Hidden) : lit;
    // What lies far below the hidden threshold would only squeeze the part that matters.
    plot().yAxis->setRange(std::clamp(darkest.raw / 2.0, hidden / 20.0, hidden / 3.0),
                           std::max(brightest.raw, lit * 1.5) * 2.0);
}

void PathPlot::showPath(const MeterReading& reading, bool isNormalised)
{
    path_ = reading.path.value_or(PathReading{{PathSample()}});
    meter_ = reading.meter();
    calibration_ = reading.calibration;
    isNormalised_ = isNormalised && calibration_.hasRange();
    if (!dragged_) {
        fitAxes();
    }
    QVector<double> distances;
    QVector<double> smoothed;
    QVector<double> raw;
    for (const PathSample& sample : path_.samples) {
        distances << sample.distance.value();
        smoothed << (isNormalised_ ? sample.smoothedNormalised.value_or(0.0) : plotted(sample.smoothed));
        raw << plotted(sample.raw);
    }
    plot().graph(0)->setData(distances, smoothed, true);
    plot().graph(1)->setData(distances, raw, true);
    redraw();
}

void PathPlot::setWalked(Centimetres distance)
{
    walked_ = distance;
    isVisible() ? redrawReadout() : redraw();
}

void PathPlot::paintThreshold(QPainter& painter, Visibility threshold) const
{
    const QRectF area = dataRect();
    const double y = pixelOf({}, levelOf(threshold)).y();
    const QString level = toQString(formatReading(levelOf(threshold), meter_));
    painter.setPen(QPen(colourOf(threshold), 1.0));
    painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    const bool isLit = threshold == Visibility::Lit;
    const QString text = isLit ? tr("lit above %1").arg(level) : tr("hidden below %1").arg(level);
    QRectF tag(area.left() + 2.0, isLit ? y - 20.0 : std::min(y + 5.0, area.bottom() - 15.0),
               painter.fontMetrics().horizontalAdvance(text) + 8.0, 15.0);
    if (isLit) {
        tag.moveRight(area.right() - 2.0);
    }
    painter.fillRect(tag, theme::withAlpha(theme::well, 200));
    painter.drawText(tag, Qt::AlignCenter, text);
}

void PathPlot::paintCrossings(QPainter& painter) const
{
    double freeFrom = dataRect().left();
    for (const Crossing& crossing : path_.crossings) {
        const Visibility threshold = crossing.isAtLitThreshold() ? Visibility::Lit : Visibility::Hidden;
        const QPointF point = pixelOf(crossing.distance, levelOf(threshold));
        painter.setPen(QPen(theme::well, 1.5));
        painter.setBrush(colourOf(threshold));
        painter.drawEllipse(point, 4.5, 4.5);

        const QString text = tr("%1 cm").arg(readable(std::round(crossing.distance.value())));
        QRectF tag(0.0, dataRect().top() + 3.0, painter.fontMetrics().horizontalAdvance(text) + 10.0, 16.0);
        tag.moveLeft(std::min(point.x(), dataRect().right() - tag.width()));
        if (tag.left() >= freeFrom) {
            painter.setPen(QPen(theme::withAlpha(colourOf(threshold), 150), 1.0));
            painter.drawLine(QPointF(point.x(), tag.top()), point);
            painter.fillRect(tag, colourOf(threshold));
            painter.setPen(theme::well);
            painter.drawText(tag, Qt::AlignCenter, text);
            freeFrom = tag.right() + 2.0;
        }
    }
}

void PathPlot::paintMarks(QPainter& painter)
{
    if (path_.samples.empty()) {
        return;
    }
    for (const PathStretch& stretch : path_.stretches) {
        if (stretch.visibility != Visibility::Between) {
            painter.fillRect(QRectF(QPointF(pixelOf(stretch.from, 0.0).x(), dataRect().top()),
                                    QPointF(pixelOf(stretch.to, 0.0).x(), dataRect().bottom() + 1.0)),
                             theme::withAlpha(colourOf(stretch.visibility), 26));
        }
    }
    paintThreshold(painter, Visibility::Lit);
    paintThreshold(painter, Visibility::Hidden);
    paintCrossings(painter);
}

void PathPlot::paintReadout(QPainter& painter)
{
    if (path_.samples.empty()) {
        return;
    }
    const PathSample& sample = path_.sampleNear(walked_);
    const QPointF point = pixelOf(sample.distance, sample.raw);
    painter.setPen(QPen(theme::withAlpha(theme::target, 120), 1.0));
    painter.drawLine(QPointF(point.x(), dataRect().top()), QPointF(point.x(), dataRect().bottom()));
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(theme::target);
    painter.drawEllipse(point, 4.5, 4.5);
}

std::optional<Visibility> PathPlot::thresholdAt(QPointF pixel) const
{
    for (const Visibility threshold : {Visibility::Lit, Visibility::Hidden}) {
        if (!isNormalised_ && std::abs(pixelOf({}, levelOf(threshold)).y() - pixel.y()) < 5.0) {
            return threshold;
        }
    }
    return std::nullopt;
}

void PathPlot::mousePressEvent(QMouseEvent* event)
{
    dragged_ = event->button() == Qt::LeftButton ? thresholdAt(event->position()) : std::nullopt;
    gesture_ = newGesture();
}

void PathPlot::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF pixel = event->position();
    if (dragged_ && event->buttons() != Qt::NoButton) {
        const double level =
            plot().yAxis->pixelToCoord(std::clamp<double>(pixel.y(), dataRect().top(), dataRect().bottom()));
        Q_EMIT thresholdDragged(*dragged_, parseNumber(formatPlain(level, 2)).value_or(level), gesture_);
        return;
    }
    setCursor(thresholdAt(pixel) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    if (dataRect().contains(event->pos())) {
        Q_EMIT pointedAt(Centimetres(plot().xAxis->pixelToCoord(pixel.x())));
    }
}

void PathPlot::mouseReleaseEvent(QMouseEvent*)
{
    dragged_.reset();
}

} // namespace luxbench
