#include "ui/widgets/plot.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace luxbench {
namespace {

class PaintedLayerable : public QCPLayerable {
public:
    PaintedLayerable(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint))
    {
    }

protected:
    [[nodiscard]] QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override
    {
        painter->setFont(theme::smallFont());
        paint_(*painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

template <class Ticker>
class ReadableTicker : public Ticker {
protected:
    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        return std::abs(tick) < 1e-12                            ? "0"
               : std::abs(tick) >= 100.0 && std::abs(tick) < 1e7 ? QString::number(tick, 'g', 7)
                                                                 : readable(tick);
    }
};

} // namespace

Plot::Plot() : plot_(new QCustomPlot(this))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(140, 90);
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setBackground(theme::panel);
    plot_->axisRect()->setBackground(theme::well);
    plot_->axisRect()->setMinimumMargins({4, 6, 8, 2});
    styleAxis(*plot_->xAxis);
    styleAxis(*plot_->yAxis);
    // The plot owns its layerables.
    new PaintedLayerable(plot_, "axes", [this](QPainter& painter) { paintMarks(painter); });
    new PaintedLayerable(plot_, "overlay", [this](QPainter& painter) { paintReadout(painter); });
}

QRect Plot::dataRect() const
{
    return plot_->axisRect()->rect();
}

PlotTable Plot::table() const
{
    PlotTable table{plot_->xAxis->label(), plot_->yAxis->label()};
    for (int index = 0; index < plot_->graphCount(); ++index) {
        const QCPGraph& graph = *plot_->graph(index);
        QList<QPointF> points;
        for (const QCPGraphData& point : *graph.data()) {
            points.emplace_back(point.key, point.value);
        }
        if (graph.visible() && !points.isEmpty()) {
            table.curves.emplace_back(graph.name(), std::move(points));
        }
    }
    return table;
}

QPixmap Plot::picture() const
{
    return plot_->grab();
}

void Plot::redraw()
{
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::redrawReadout()
{
    // A plot that was never shown has nothing to paint into.
    if (isVisible()) {
        plot_->layer("overlay")->replot();
    }
}

void Plot::resizeEvent(QResizeEvent*)
{
    plot_->setGeometry(rect());
    plot_->setViewport(rect());
    plot_->replot();
    layoutChanged();
}

void Plot::mouseMoveEvent(QMouseEvent* event)
{
    hover_ = dataRect().contains(event->pos()) ? std::optional(event->position()) : std::nullopt;
    redrawReadout();
}

void Plot::leaveEvent(QEvent*)
{
    hover_.reset();
    redrawReadout();
}

void styleAxis(QCPAxis& axis)
{
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme::muted);
    axis.setTickLabelFont(theme::smallFont());
    axis.setTickLabelPadding(4);
    axis.setLabelColor(theme::muted);
    axis.setLabelFont(theme::smallFont());
    axis.setLabelPadding(1);
    axis.setPadding(2);
    axis.grid()->setPen(QPen(theme::withAlpha(theme::text, 18), 0));
    axis.grid()->setZeroLinePen(QPen(theme::withAlpha(theme::text, 40), 0));
    setAxisScale(axis, false);
}

void setAxisScale(QCPAxis& axis, bool isLogarithmic, int tickCount)
{
    QSharedPointer<QCPAxisTicker> ticker;
    if (isLogarithmic) {
        ticker.reset(new ReadableTicker<QCPAxisTickerLog>);
    } else {
        ticker.reset(new ReadableTicker<QCPAxisTicker>);
    }
    ticker->setTickCount(tickCount);
    axis.setTicker(ticker);
    axis.setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
}

void paintTag(QPainter& painter, QPointF anchor, const QString& text, const QRect& bounds)
{
    constexpr double gap = 12.0;
    QRectF box = QRectF(QPointF(), painter.fontMetrics().size(0, text)).adjusted(0, 0, 12, 8);
    box.moveTopLeft(anchor + QPointF(gap, gap));
    if (box.right() > bounds.right()) {
        box.moveRight(std::max(anchor.x() - gap, bounds.left() + box.width()));
    }
    if (box.bottom() > bounds.bottom()) {
        box.moveBottom(std::max(anchor.y() - gap, bounds.top() + box.height()));
    }
    painter.setPen(theme::line);
    painter.setBrush(theme::withAlpha(theme::well, 235));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(theme::text);
    painter.drawText(box.adjusted(6, 4, 0, 0), Qt::AlignLeft, text);
}

} // namespace luxbench
