#include "ui/widgets/number_field.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace luxbench {

NumberField::NumberField(const QString& name, const QString& unit, Range range) : range_(range)
{
    setObjectName(name);
    setAccessibleName(name);
    // A click takes the focus only on release, once it has turned out not to be a drag.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setMinimumWidth(44);
    setUnit(unit);
}

void NumberField::showValue(double value)
{
    value_ = value;
    setPlaceholderText({});
    if (!isModified()) {
        revert();
    }
}

void NumberField::showPlaceholder(const QString& text)
{
    value_.reset();
    setPlaceholderText(text);
    if (!isModified()) {
        revert();
    }
}

void NumberField::setUnit(const QString& unit)
{
    unit_ = unit;
    setTextMargins(0, 0, unit.isEmpty() ? 0 : QFontMetrics(theme::smallFont()).horizontalAdvance(unit) + 2,
                   0);
}

void NumberField::setAxisColour(const QColor& colour)
{
    axisColour_ = colour;
}

QSize NumberField::sizeHint() const
{
    return {76, QLineEdit::sizeHint().height()};
}

bool NumberField::commit()
{
    if (!isModified() || text().trimmed().isEmpty()) {
        revert();
        return true;
    }
    // Cleared first, so that the edit's own refresh may replace the text.
    setModified(false);
    const std::string typed = text().toStdString();
    if (const Result<void> done = interpreter_ ? interpreter_(typed) : interpret(typed); !done) {
        setModified(true);
        setStyleFlag(this, "refused", true);
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(translated(done.error().cause)),
                           this);
        return false;
    }
    revert();
    return true;
}

Result<void> NumberField::interpret(const std::string& typed)
{
    const std::string unit = unit_.toStdString();
    return parseTypedValue(typed, {unit, value_, stopEffect_.value_or(stopEffectOf(unit))})
        .map([this](double number) {
            Q_EMIT edited(std::clamp(number, range_.least, range_.most), noGesture);
        });
}

void NumberField::revert()
{
    // A quarter turn leaves dust like 1e-14 in the other angles.
    const QString shown =
        value_ ? toQString(formatPlain(std::abs(*value_) < 1e-9 ? 0.0 : *value_, digits_)) : QString();
    if (shown != text()) {
        setText(shown);
        setCursorPosition(0);
    }
    setModified(false);
    setStyleFlag(this, "refused", false);
}

bool NumberField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Undo with nothing typed, and a paste of actors, are meant for the scene.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isHistory = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        const bool isActors = key->matches(QKeySequence::Paste) &&
                              QApplication::clipboard()->text().contains("Begin ", Qt::CaseInsensitive);
        if ((isHistory && !isModified()) || isActors) {
            event->ignore();
            return true;
        }
        if (key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        revert();
        clearFocus();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (commit()) {
            clearFocus();
        }
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason && !commit()) {
        revert();
    }
    QLineEdit::focusOutEvent(event);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (hasFocus() || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    finishTyping();
    scrub_ = Scrub{event->position().x(), value_.value_or(0.0)};
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (!scrub_) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double pixels = event->position().x() - scrub_->startX;
    if (!value_ || (scrub_->gesture == noGesture && std::abs(pixels) < 4.0)) {
        return;
    }
    if (scrub_->gesture == noGesture) {
        scrub_->gesture = newGesture();
    }
    const double size = std::abs(scrub_->startValue);
    const double step = scrubStep_ > 0.0
                            ? scrubStep_
                            : std::pow(10.0, std::floor(std::log10(size > 0.0 ? size : 10.0)) - 2.0);
    const double value = std::round(scrub_->startValue / step + pixels) * step;
    Q_EMIT edited(std::clamp(value, range_.least, range_.most), scrub_->gesture);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (!scrub_) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (scrub_->gesture == noGesture) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
    scrub_.reset();
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setFont(theme::smallFont());
    painter.setPen(isEnabled() ? theme::muted : theme::faint);
    painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
    if (axisColour_.isValid()) {
        painter.fillRect(QRect(2, 5, 2, height() - 10), axisColour_);
    }
}

void finishTyping()
{
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
        field->clearFocus();
    }
}

} // namespace luxbench
