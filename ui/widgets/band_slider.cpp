#include "ui/widgets/band_slider.h"

#include "core/advice/presets/preset_library.h"
#include "core/base/maths.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace luxbench {
namespace {

constexpr int markHeight = 5;

int lineHeight()
{
    return QFontMetrics(theme::smallFont()).height() + 1;
}

} // namespace

BandSlider::BandSlider(const QString& name)
{
    setObjectName(name);
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumWidth(120);
    setFixedHeight(markHeight + lineHeight());
}

void BandSlider::showValue(std::optional<BandScale> scale, double value)
{
    // Showing a widget that has no parent yet would open it as a window.
    if (!scale || parentWidget() != nullptr) {
        setHidden(!scale);
    }
    if (scale) {
        scale_ = std::move(*scale);
        value_ = value;
        setFixedHeight(markHeight + lineHeight() * (scale_.caption.isEmpty() ? 1 : 2));
        setAccessibleDescription(caption());
        update();
    }
}

QString BandSlider::caption() const
{
    return translated(scale_.caption);
}

QRectF BandSlider::track() const
{
    return QRect(markHeight, markHeight, width() - 2 * markHeight, lineHeight());
}

double BandSlider::pixelOf(double value) const
{
    return track().left() + track().width() * saturate(scale_.positionOf(value));
}

double BandSlider::valueAt(double pixelX) const
{
    return scale_.valueAt(saturate((pixelX - track().left()) / track().width()));
}

bool BandSlider::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const Band& band : scale_.bands) {
        lines << tr("%1: %2 to %3").arg(translated(nameOf(band)), readable(band.from), readable(band.to));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void BandSlider::paintBand(QPainter& painter, std::size_t index) const
{
    const Band& band = scale_.bands[index];
    const QRectF box(QPointF(pixelOf(band.from), track().top()),
                     QPointF(pixelOf(band.to) - 1.0, track().bottom()));
    const bool holdsValue = value_ >= band.from && value_ <= band.to;
    if (scale_.colours.empty()) {
        painter.fillRect(box, holdsValue ? theme::selection : theme::raised);
        painter.setPen(holdsValue ? theme::text : theme::muted);
    } else {
        const Srgb8 colour = scale_.colours[index];
        painter.fillRect(box, QColor(colour.red, colour.green, colour.blue, holdsValue ? 255 : 185));
        painter.setPen(theme::well);
    }
    // A name that does not fit is left to the caption and the tooltip.
    const QString name = translated(nameOf(band));
    if (painter.fontMetrics().horizontalAdvance(name) <= box.width()) {
        painter.drawText(box, Qt::AlignCenter, name);
    }
}

void BandSlider::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setFont(theme::smallFont());
    painter.setOpacity(isEnabled() ? 1.0 : 0.4);
    for (std::size_t index = 0; index < scale_.bands.size(); ++index) {
        paintBand(painter, index);
    }
    const double position = scale_.positionOf(value_);
    const bool isBeyond = position < -1e-3 || position > 1.0 + 1e-3;
    painter.setPen(isBeyond ? theme::danger : theme::muted);
    painter.drawText(
        track().translated(0.0, lineHeight()), Qt::AlignLeft | Qt::AlignVCenter,
        painter.fontMetrics().elidedText(caption(), Qt::ElideLeft, static_cast<int>(track().width())));

    const double x = pixelOf(value_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::text : theme::well);
    painter.setBrush(isBeyond ? theme::danger : theme::accent);
    painter.drawPolygon(QPolygonF{{x - markHeight, 0.0}, {x + markHeight, 0.0}, {x, markHeight + 4.0}});
}

void BandSlider::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const double step = event->key() == Qt::Key_Left ? -0.02 : 0.02;
    Q_EMIT edited(scale_.valueAt(saturate(scale_.positionOf(value_) + step)), noGesture);
}

void BandSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && event->position().y() <= track().bottom() + 2.0) {
        finishTyping();
        gesture_ = newGesture();
        mouseMoveEvent(event);
    }
}

void BandSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (gesture_ != noGesture) {
        Q_EMIT edited(valueAt(event->position().x()), gesture_);
    }
}

void BandSlider::mouseReleaseEvent(QMouseEvent*)
{
    gesture_ = noGesture;
}

} // namespace luxbench
