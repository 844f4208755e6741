#include "ui/viewport/lux_map_plot.h"

#include "ui/viewport/scene_painter.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <qcustomplot.h>

namespace luxbench {
namespace {

constexpr double scaleRatio = 1000.0;

QCPColorGradient luxGradient()
{
    QCPColorGradient gradient;
    const std::span<const QColor> ramp = theme::luxRamp();
    for (std::size_t index = 0; index < ramp.size(); ++index) {
        gradient.setColorStopAt(static_cast<double>(index) / static_cast<double>(ramp.size() - 1),
                                ramp[index]);
    }
    return gradient;
}

} // namespace

LuxMapPlot::LuxMapPlot()
    : colours_(new QCPColorMap(plot().xAxis, plot().yAxis)), legend_(new QCPColorScale(&plot()))
{
    // Fixed margins, so that longer tick labels cannot move the map under the mouse.
    QCPAxisRect& area = *plot().axisRect();
    area.setAutoMargins(QCP::msNone);
    area.setMargins({46, 2, 0, 20});
    area.setBackground(theme::luxRamp().front());
    plot().moveLayer(plot().layer("grid"), plot().layer("main"));
    setAxisScale(*plot().xAxis, false, 9);

    plot().plotLayout()->addElement(0, 1, legend_);
    plot().plotLayout()->setColumnSpacing(0);
    legend_->setBarWidth(20);
    legend_->setAutoMargins(QCP::msNone);
    legend_->setMargins({8, 24, 0, 13});
    legend_->setSizeConstraintRect(QCPLayoutElement::scrOuterRect);
    for (QCPAxis* axis : legend_->axis()->axisRect()->axes()) {
        styleAxis(*axis);
    }
    legend_->axis()->axisRect()->setAutoMargins(QCP::msNone);
    legend_->axis()->axisRect()->setMargins({0, 0, 50, 7});
    legend_->setDataScaleType(QCPAxis::stLogarithmic);
    legend_->setGradient(luxGradient());
    colours_->setColorScale(legend_);

    auto* unit = new QCPItemText(&plot());
    unit->setClipToAxisRect(false);
    unit->position->setType(QCPItemPosition::ptAxisRectRatio);
    unit->position->setCoords(1.0, 0.0);
    unit->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
    unit->setPadding({8, 0, 0, 0});
    unit->setText(tr("lux"));
    unit->setFont(theme::smallFont());
    unit->setColor(theme::text);
    showMap();
}

void LuxMapPlot::setProjection(const Projection& projection)
{
    if (projection.kind != projection_.kind) {
        map_ = {};
    }
    projection_ = projection;
    const Vec3 topLeft = projection.toWorld(QRectF(projection.area).topLeft());
    const Vec3 bottomRight = projection.toWorld(QRectF(projection.area).bottomRight());
    plot().xAxis->setRange(topLeft[projection.horizontalAxis()], bottomRight[projection.horizontalAxis()]);
    plot().yAxis->setRange(topLeft[projection.verticalAxis()], bottomRight[projection.verticalAxis()]);
    plot().yAxis->setRangeReversed(projection.kind == ViewKind::Plan);
    if (map_.lux.empty()) {
        showMap();
    }
    redraw();
}

void LuxMapPlot::setMap(LuxMap map)
{
    // A result for the view that was just left may still arrive.
    if (map.grid.across[projection_.horizontalAxis()] > 0.0 &&
        map.grid.along[projection_.verticalAxis()] > 0.0) {
        map_ = std::move(map);
        showMap();
    }
}

void LuxMapPlot::fitScaleTo(Lux lux)
{
    const std::vector<Lux> levels = roundLevels(std::max(lux, Lux(1e-4)), std::max(lux, Lux(1e-4)) * 10.0);
    if (lux > Lux() && !levels.empty() && levels.front() != scaleTop_) {
        scaleTop_ = levels.front();
        showMap();
    }
}

void LuxMapPlot::showMap()
{
    const Lux bottom = scaleTop_ / scaleRatio;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    contours_.clear();
    for (const Lux level : roundLevels(bottom, scaleTop_)) {
        ticker->addTick(level.value(), readable(level.value()));
        if (!map_.lux.empty()) {
            contours_.push_back(contourOf(map_, level));
        }
    }
    legend_->axis()->setTicker(ticker);
    legend_->setDataRange({bottom.value() * 0.999, scaleTop_.value() * 1.001});

    const Grid& grid = map_.grid;
    colours_->setVisible(!map_.lux.empty());
    if (!map_.lux.empty()) {
        const Vec3 first = grid.pointAt(0, 0);
        const Vec3 last = grid.pointAt(grid.columns - 1, grid.rows - 1);
        const Eigen::Index x = projection_.horizontalAxis();
        const Eigen::Index y = projection_.verticalAxis();
        QCPColorMapData& cells = *colours_->data();
        cells.setSize(grid.columns, grid.rows);
        cells.setRange({first[x], last[x]}, {first[y], last[y]});
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                // A log scale has no colour for 0.
                cells.setCell(column, row,
                              std::clamp(map_.at(column, row), bottom.value(), scaleTop_.value()));
            }
        }
    }
    redraw();
}

void LuxMapPlot::paintAnnotations(QPainter& painter, std::span<const QPointF> keepClear)
{
    paintContours(painter, contours_, projection_, keepClear);
    const auto nameOf = [](Eigen::Index axis) { return QString(QChar('X' + static_cast<int>(axis))); };
    painter.setPen(theme::muted);
    painter.drawText(dataRect().adjusted(6, 4, -6, -4), Qt::AlignRight | Qt::AlignBottom,
                     tr("%1, cm").arg(nameOf(projection_.horizontalAxis())));
    painter.drawText(dataRect().adjusted(6, 4, -6, -4), Qt::AlignLeft | Qt::AlignTop,
                     tr("%1, cm").arg(nameOf(projection_.verticalAxis())));
}

} // namespace luxbench
