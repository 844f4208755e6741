#pragma once

#include "core/base/typed_value.h"
#include "core/scene/properties/property.h"
#include "ui/widgets/gesture.h"

#include <QLineEdit>

namespace luxbench {

/// Click to type a number, a sum, a unit or stops; drag to scrub. Showing a value never emits an edit, and a
/// rounded one is never written back.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(const QString& name, const QString& unit = {}, Range range = {});

    void showValue(double value);
    /// In place of a value: "Multiple Values", "unknown".
    void showPlaceholder(const QString& text);
    void setUnit(const QString& unit);
    void setAxisColour(const QColor& colour);
    void setDigits(int digits) { digits_ = digits; }
    /// Scrubs by this much a pixel. By default it scrubs in proportion to the value.
    void setScrubStep(double step) { scrubStep_ = step; }
    /// Where the unit alone does not tell what "+1 stop" means.
    void setStopEffect(StopEffect effect) { stopEffect_ = effect; }
    /// Takes typed text in place of `edited`, for a field that stands for several values.
    using Interpreter = std::function<Result<void>(const std::string& typed)>;
    void setInterpreter(Interpreter interpreter) { interpreter_ = std::move(interpreter); }

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void edited(double value, luxbench::Gesture gesture);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Scrub {
        double startX = 0.0;
        double startValue = 0.0;
        Gesture gesture = noGesture; ///< Set once the mouse has moved.
    };

    /// False if the text is not a number.
    bool commit();
    Result<void> interpret(const std::string& typed);
    void revert();

    QString unit_;
    Range range_;
    QColor axisColour_;
    int digits_ = 6;
    double scrubStep_ = 0.0;
    std::optional<double> value_;
    std::optional<Scrub> scrub_;
    std::optional<StopEffect> stopEffect_;
    Interpreter interpreter_;
};

/// Commits whatever is being typed, before an action that reads the scene.
void finishTyping();

} // namespace luxbench
