#include "ui/plots/beam_plot.h"

#include "core/solver/beam.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace luxbench {

BeamPlot::BeamPlot()
{
    setAccessibleName(tr("Profile across the beam"));
    setLengthLabel(tr("cm across the beam"));
}

void BeamPlot::showLights(const std::vector<PlottedLight>& lights, Centimetres target, LuxScale scale)
{
    poolWidth_ = poolWidth(lights.front().emitter, target, Fraction(0.5));
    centre_ = onAxis(lights.front().emitter, target);
    std::vector<Curve> curves;
    Centimetres halfWidth = target / 10.0;
    Lux peak;
    for (const PlottedLight& light : lights) {
        curves.push_back({light.label,
                          [emitter = light.emitter, target](Centimetres offset) {
                              return acrossBeam(emitter, target, offset);
                          },
                          theme::series(curves.size())});
        halfWidth = std::max(halfWidth, poolWidth(light.emitter, target, Fraction(0.02)) * 0.6);
        peak = std::max(peak, onAxis(light.emitter, target));
    }
    // A beam's shape reads best on a linear axis, whatever the falloff plot uses.
    scale.isLogarithmic = false;
    const Lux most = (peak > Lux() ? peak : Lux(1.0)) * (scale.unit == LuxScale::Unit::Stops ? 2.2 : 1.2);
    showCurves(std::move(curves), scale, {halfWidth * -1.0, halfWidth}, most / 256.0, most);
}

void BeamPlot::paintMarks(QPainter& painter)
{
    painter.setPen(QPen(theme::target, 1.0));
    if (centre_ > Lux()) {
        painter.drawLine(pixelOf(poolWidth_ / -2.0, centre_ / 2.0), pixelOf(poolWidth_ / 2.0, centre_ / 2.0));
    }
    painter.drawText(dataRect().adjusted(0, 4, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                     centre_ > Lux() ? tr("%1 cm wide at half").arg(readable(poolWidth_.value()))
                                     : tr("no light at the target"));
}

} // namespace luxbench
