#include "ui/camera/histogram_chart.h"

#include "core/engine/exposure.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <algorithm>

namespace luxbench {

HistogramChart::HistogramChart()
    : ev100Axis_(new QValueAxis), shareAxis_(new QValueAxis), settled_(new QLineSeries)
{
    setObjectName("histogram");
    setAccessibleName(tr("Luminance histogram"));
    setToolTip(plainToolTip(tr(
        "The picture's pixels by EV100. Amber is the part that is metered, the green band is the range that "
        "exposure may take, and the line is where it settles.")));
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setBackgroundBrush(theme::panel);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(70);
    chart()->legend()->hide();
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({});
    chart()->setBackgroundVisible(false);
    chart()->setPlotAreaBackgroundVisible(true);
    chart()->setPlotAreaBackgroundBrush(theme::well);

    ev100Axis_->setTickType(QValueAxis::TicksDynamic);
    ev100Axis_->setLabelFormat("%d");
    ev100Axis_->setLabelsColor(theme::muted);
    ev100Axis_->setLabelsFont(theme::smallFont());
    ev100Axis_->setGridLineColor(theme::raised);
    ev100Axis_->setLineVisible(false);
    ev100Axis_->setTruncateLabels(false);
    shareAxis_->setRange(0.0, 1.08);
    shareAxis_->hide();
    chart()->addAxis(ev100Axis_, Qt::AlignBottom);
    chart()->addAxis(shareAxis_, Qt::AlignLeft);

    allowed_ = addArea(theme::withAlpha(theme::target, 24));
    all_ = addArea(theme::faint);
    metered_ = addArea(theme::accent);
    attach(settled_);
    settled_->setPen(QPen(theme::target, 2.0));
}

void HistogramChart::attach(QAbstractSeries* series)
{
    chart()->addSeries(series);
    series->attachAxis(ev100Axis_);
    series->attachAxis(shareAxis_);
}

QLineSeries* HistogramChart::addArea(const QColor& colour)
{
    auto* area = new QAreaSeries;
    auto* outline = new QLineSeries(area);
    area->setUpperSeries(outline);
    attach(area);
    area->setPen(Qt::NoPen);
    area->setBrush(colour);
    return outline;
}

void HistogramChart::showExposure(const MeteredExposure& exposure, const ProjectSettings& project)
{
    const Histogram& histogram = exposure.histogram;
    const double greyOffset = ev100OfLuminance(Nits(1.0), project).value();
    const auto ev100OfBin = [&](double bin) {
        return greyOffset + stopsOf(histogram.luminanceOfBin(bin).value()).value();
    };
    const double tallest = std::max(std::ranges::max(histogram.shares), 1e-9);
    const double settled = exposure.ev100.value();
    double left = settled - 4.0;
    double right = settled + 4.0;
    QList<QPointF> all;
    QList<QPointF> metered;
    for (std::size_t bin = 0; bin < histogramBins; ++bin) {
        for (const double side : {-0.5, 0.5}) {
            const double edge = ev100OfBin(static_cast<double>(bin) + side);
            all << QPointF(edge, histogram.shares[bin] / tallest);
            metered << QPointF(edge, histogram.metered[bin] / tallest);
            if (histogram.shares[bin] > 0.01 * tallest) {
                left = std::min(left, edge);
                right = std::max(right, edge);
            }
        }
    }
    // In even steps, so that the axis holds still while the picture refines.
    left = 2.0 * std::floor(left / 2.0) - 1.0;
    right = 2.0 * std::ceil(right / 2.0) + 1.0;
    ev100Axis_->setRange(left, right);
    ev100Axis_->setTickInterval(2.0 * std::ceil((right - left) / 15.0));

    const WhitePointRange range = whitePointRange(exposure.settings, project);
    const auto limitAt = [&](Nits whitePoint) {
        return QPointF(std::clamp(ev100FromWhitePoint(whitePoint, project).value(), left, right),
                       shareAxis_->max());
    };
    allowed_->replace({limitAt(range.least), limitAt(range.most)});
    all_->replace(all);
    metered_->replace(metered);
    settled_->replace({{settled, 0.0}, {settled, shareAxis_->max()}});
}

} // namespace luxbench
