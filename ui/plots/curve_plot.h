#pragma once

#include "core/engine/emitter.h"
#include "ui/widgets/plot.h"

namespace luxbench {

/// How lux is shown on a plot's vertical axis.
struct LuxScale {
    enum class Unit { Lux, FootCandles, Stops };
    Unit unit = Unit::Lux;
    bool isLogarithmic = true;
    Lux middleGrey{1.0}; ///< 0 stops

    [[nodiscard]] double plotted(Lux lux) const;
    [[nodiscard]] QString text(Lux lux) const;
    [[nodiscard]] QString axisLabel() const;
};

/// One light's curves.
struct PlottedLight {
    QString label;
    Emitter emitter;
};

/// Illuminance against some length, with a read-out under the mouse.
class CurvePlot : public Plot {
    Q_OBJECT

public:
    [[nodiscard]] double pixelOf(Centimetres length) const;

protected:
    struct Curve {
        QString label;
        std::function<Lux(Centimetres)> lux;
        QColor colour;
        bool isReference = false; ///< Dashed, and not filled.
    };

    /// The vertical axis covers `least` to `most`, or from 0 where it is linear.
    void showCurves(std::vector<Curve> curves, const LuxScale& scale,
                    std::pair<Centimetres, Centimetres> lengths, Lux least, Lux most);
    void setLengthLabel(const QString& label);
    [[nodiscard]] Centimetres lengthAt(double pixelX) const;
    [[nodiscard]] QPointF pixelOf(Centimetres length, Lux lux) const;

    void paintReadout(QPainter& painter) override;

private:
    std::vector<Curve> curves_;
    LuxScale scale_;
};

} // namespace luxbench
