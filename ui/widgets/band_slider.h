#pragma once

#include "core/advice/presets/bands.h"
#include "ui/widgets/gesture.h"

#include <QWidget>

namespace luxbench {

/// A slider over named bands. A value beyond them shows as a red mark at that end.
class BandSlider : public QWidget {
    Q_OBJECT

public:
    explicit BandSlider(const QString& name);

    /// Hides the slider where there is no scale. Emits nothing.
    void showValue(std::optional<BandScale> scale, double value);

    [[nodiscard]] QString caption() const;
    [[nodiscard]] double pixelOf(double value) const;

Q_SIGNALS:
    void edited(double value, luxbench::Gesture gesture);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] double valueAt(double pixelX) const;
    void paintBand(QPainter& painter, std::size_t index) const;

    BandScale scale_ = ev100Bands();
    double value_ = 0.0;
    Gesture gesture_ = noGesture;
};

} // namespace luxbench
