#include "ui/profile/polar_diagram.h"

#include "core/photometry/distribution.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPolarChart>

#include <cmath>

namespace luxbench {
namespace {

QCategoryAxis* makeAxis()
{
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setLabelsFont(theme::smallFont());
    axis->setLabelsColor(theme::muted);
    axis->setTruncateLabels(false);
    axis->setGridLineColor(theme::raised);
    axis->setLinePenColor(theme::line);
    return axis;
}

/// The chart's angles run clockwise from the top.
QCategoryAxis* makeAngularAxis()
{
    QCategoryAxis* axis = makeAxis();
    axis->setRange(0.0, 360.0);
    for (int angle = 30; angle <= 360; angle += 30) {
        // Labels must differ, so those on the left have a space of no width.
        const QString label = QString::number(std::abs(180 - angle)) + "°";
        axis->append(angle > 180 ? label + QChar(0x200B) : label, angle);
    }
    return axis;
}

/// A round number that gives three to five rings.
double ringStepFor(double peak)
{
    const double decade = std::pow(10.0, std::floor(std::log10(peak / 5.0)));
    for (const double multiple : {1.0, 2.0, 2.5, 5.0}) {
        if (5.0 * multiple * decade >= peak) {
            return multiple * decade;
        }
    }
    return 10.0 * decade;
}

QList<QPointF> pointsInPlane(const LightProfile& profile, Degrees plane)
{
    constexpr int samples = 720;
    QList<QPointF> points;
    for (int sample = 0; sample <= samples; ++sample) {
        const double angle = 360.0 * sample / samples;
        points << QPointF(angle, candelasInPlane(profile, plane, Degrees(180.0 - angle)).value());
    }
    return points;
}

} // namespace

PolarDiagram::PolarDiagram() : radial_(makeAxis()), scale_(makeFootnote())
{
    auto* chart = new QPolarChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setPlotAreaBackgroundBrush(theme::well);
    chart->setPlotAreaBackgroundVisible(true);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    QCategoryAxis* angular = makeAngularAxis();
    radial_->setLabelsVisible(false);
    radial_->setLineVisible(false);
    chart->addAxis(angular, QPolarChart::PolarOrientationAngular);
    chart->addAxis(radial_, QPolarChart::PolarOrientationRadial);

    QBoxLayout* keys = column({}, 3);
    const std::array colours{theme::accent, theme::target, theme::volume};
    const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    for (std::size_t index = 0; index < curves_.size(); ++index) {
        Curve& curve = curves_.at(index);
        curve = {new QLineSeries, makeLabel()};
        chart->addSeries(curve.series);
        curve.series->attachAxis(angular);
        curve.series->attachAxis(radial_);
        curve.series->setPen(QPen(colours.at(index), 1.6, styles.at(index)));
        curve.key->setFont(theme::smallFont());
        curve.key->setStyleSheet("color: " + colours.at(index).name());
        keys->addWidget(curve.key);
    }
    keys->addWidget(scale_);
    keys->addStretch();
    QWidget* legend = boxed(keys);
    legend->setFixedWidth(84);

    auto* view = new QChartView(chart);
    view->setAccessibleName(tr("Polar diagram"));
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setBackgroundBrush(theme::panel);
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumSize(170, 120);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setToolTip(
        plainToolTip(tr("The file's candelas by angle from the nadir. The first plane named is on the right. "
                        "On the light, the nadir is +X, C0 is -Y and C90 is -Z.")));
    setLayout(row({{view, 1}, legend}, 0));
}

void PolarDiagram::showProfile(const LightProfile& profile)
{
    const double step = ringStepFor(profile.peakCandelas);
    const int rings = static_cast<int>(std::ceil(profile.peakCandelas / step));
    for (const QString& label : radial_->categoriesLabels()) {
        radial_->remove(label);
    }
    radial_->setRange(0.0, rings * step);
    for (int ring = 1; ring <= rings; ++ring) {
        radial_->append(QString::number(ring), ring * step);
    }
    scale_->setText(tr("A ring is %1 cd.").arg(readable(step)));

    const std::array planes{0.0, 90.0, peakDirection(profile).horizontal.value()};
    for (std::size_t index = 0; index < curves_.size(); ++index) {
        const auto& [series, key] = curves_.at(index);
        const double plane = planes.at(index);
        const bool isShown = index < 2 || std::fmod(plane, 90.0) != 0.0;
        series->replace(isShown ? pointsInPlane(profile, Degrees(plane)) : QList<QPointF>());
        series->setName(QString("C%1–C%2").arg(readable(plane), readable(std::fmod(plane + 180.0, 360.0))));
        showText(key, isShown ? series->name() : QString());
    }
}

} // namespace luxbench
