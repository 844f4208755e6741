#include "ui/meters/meter_diagram.h"

#include "core/base/numbers.h"
#include "core/metering/meter_text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace luxbench {
namespace {

constexpr int rowHeight = 22;
constexpr int diagramMargin = 10;

QRgb rampColour(double share)
{
    const std::span<const QColor> ramp = theme::luxRamp();
    // The ramp's first colour would vanish against the panel.
    const double place = std::lerp(1.0, static_cast<double>(ramp.size()) - 1.001, share);
    const QColor& below = ramp[static_cast<std::size_t>(place)];
    const QColor& above = ramp[static_cast<std::size_t>(place) + 1];
    const auto mixed = [part = place - std::floor(place)](int from, int to) {
        return qRound(from + (to - from) * part);
    };
    return qRgb(mixed(below.red(), above.red()), mixed(below.green(), above.green()),
                mixed(below.blue(), above.blue()));
}

QImage imageOf(const LuxMap& zone, const Calibration& range)
{
    QImage image(zone.grid.columns, zone.grid.rows, QImage::Format_RGB32);
    for (int row = 0; row < image.height(); ++row) {
        for (int column = 0; column < image.width(); ++column) {
            image.setPixel(
                column, row,
                rampColour(range.normalised(zone.at(column, row)).value_or(range.highest > 0.0 ? 0.5 : 0.0)));
        }
    }
    return image;
}

} // namespace

MeterDiagram::MeterDiagram()
{
    setObjectName("meterDiagram");
    setAccessibleName(tr("Where the reading comes from"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(140, 90);
}

void MeterDiagram::showReading(const MeterReading& reading, const Survey& survey)
{
    bars_.clear();
    images_.clear();
    QStringList description;
    for (const LightShare& share : reading.shares) {
        bars_.push_back({translated(nameOf(share, *survey.scene)), share});
        description << tr("%1: %2%").arg(bars_.back().name, readable(100.0 * share.share.value()));
    }
    setAccessibleDescription(description.join('\n'));
    if (reading.zone) {
        const Grid& grid = reading.zone->grid;
        images_ = {imageOf(*reading.zone, reading.calibration)};
        imageAspectRatio_ = std::max(grid.across.norm(), 1.0) / std::max(grid.along.norm(), 1.0);
        caption_ = tr("%1 by %2 cm, in %3 by %4 cells")
                       .arg(readable(grid.across.norm()), readable(grid.along.norm()))
                       .arg(grid.columns)
                       .arg(grid.rows);
    } else if (readsLux(reading.meter())) {
        caption_ = tr("No light reaches this meter.");
    } else {
        images_ = survey.shown == reading.actor.id ? survey.views : QList<QImage>();
        imageAspectRatio_ =
            images_.isEmpty() ? 1.0 : 1.0 * images_.front().width() / images_.front().height();
        caption_ = reading.meter().sensor == MeterSensor::Directional
                       ? tr("What it sees, %1° wide").arg(readable(reading.meter().fieldOfView.value()))
                       : tr("What it sees toward -Y, +X and +Y; then -X, up and down");
    }
    update();
}

std::vector<MeterDiagram::Bar> MeterDiagram::barsThatFit() const
{
    const auto room = static_cast<std::size_t>(std::max((height() - diagramMargin) / rowHeight - 1, 2));
    if (bars_.size() <= room) {
        return bars_;
    }
    std::vector<Bar> bars(bars_.begin(), bars_.begin() + static_cast<std::ptrdiff_t>(room) - 1);
    Bar rest{tr("%1 others").arg(bars_.size() - bars.size()), {}, true};
    for (const Bar& bar : std::span(bars_).subspan(bars.size())) {
        rest.share.lux += bar.share.lux;
        rest.share.share += bar.share.share;
    }
    bars.push_back(rest);
    return bars;
}

void MeterDiagram::paintShares(QPainter& painter) const
{
    constexpr int figureWidth = 58;
    const int nameWidth = std::min(150, width() / 4);
    const int barWidth = std::max(width() - 2 * diagramMargin - nameWidth - 3 * figureWidth, 0);
    int top = diagramMargin / 2;
    const auto paintRow = [&](const QString& name, const QStringList& figures) {
        painter.drawText(QRect(diagramMargin, top, nameWidth, rowHeight), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideMiddle, nameWidth - 6));
        QRect cell(diagramMargin + nameWidth + barWidth, top, figureWidth, rowHeight);
        for (const QString& figure : figures) {
            painter.drawText(cell, Qt::AlignVCenter | Qt::AlignRight, figure);
            cell.translate(figureWidth, 0);
        }
        top += rowHeight;
    };
    painter.setPen(theme::muted);
    paintRow(tr("Light"), {tr("share"), tr("lux"), tr("stops")});
    for (const auto& [name, share, isRest] : barsThatFit()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(isRest ? theme::faint : theme::accent);
        painter.drawRoundedRect(QRectF(diagramMargin + nameWidth, top + 6.0,
                                       std::max(barWidth * share.share.value(), 2.0), rowHeight - 12.0),
                                2.0, 2.0);
        painter.setPen(theme::text);
        paintRow(name, {tr("%1%").arg(100.0 * share.share.value(), 0, 'f', 1), readable(share.lux.value()),
                        isRest ? QString() : toQString(formatSigned(share.fromBrightest.value()))});
    }
}

void MeterDiagram::paintImages(QPainter& painter) const
{
    constexpr double gap = 3.0;
    const QRectF space =
        QRectF(rect()).adjusted(diagramMargin, diagramMargin, -diagramMargin, -rowHeight - 4.0);
    const int columns = std::min(static_cast<int>(images_.size()), 3);
    const int rows = static_cast<int>(images_.size()) / columns;
    const QSizeF each =
        QSizeF(imageAspectRatio_, 1.0)
            .scaled(space.width() / columns - gap, space.height() / rows - gap, Qt::KeepAspectRatio);
    const QSizeF pitch = each + QSizeF(gap, gap);
    QRectF cell;
    for (int index = 0; index < images_.size(); ++index) {
        const int row = index / columns;
        cell = QRectF(space.center() + QPointF((index % columns - columns / 2.0) * pitch.width(),
                                               (row - rows / 2.0) * pitch.height()),
                      each);
        painter.drawImage(cell.toRect(), images_[index]);
    }
    painter.setFont(theme::smallFont());
    painter.drawText(QRectF(0.0, cell.bottom(), width(), rowHeight), Qt::AlignCenter, caption_);
}

void MeterDiagram::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);
    painter.setPen(theme::muted);
    if (!bars_.empty()) {
        paintShares(painter);
    } else if (!images_.isEmpty()) {
        paintImages(painter);
    } else {
        painter.drawText(rect(), Qt::AlignCenter, caption_);
    }
}

} // namespace luxbench
