#include "ui/exposure/tone_curve_chart.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace luxbench {
namespace {

constexpr double stopsShown = 6.0;

QValueAxis* makeAxis(double least, double most, int ticks, const QString& format)
{
    auto* axis = new QValueAxis;
    axis->setRange(least, most);
    axis->setTickCount(ticks);
    axis->setLabelFormat(format);
    axis->setLabelsFont(theme::smallFont());
    axis->setLabelsColor(theme::muted);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLineColor(theme::raised);
    return axis;
}

QScatterSeries* makeMarker(const QColor& colour, double size)
{
    auto* marker = new QScatterSeries;
    marker->setColor(colour);
    marker->setBorderColor(theme::well);
    marker->setMarkerSize(size);
    return marker;
}

QLabel* makeSwatch(const QString& name)
{
    QLabel* swatch = makeLabel();
    swatch->setObjectName(name);
    swatch->setAlignment(Qt::AlignCenter);
    swatch->setFont(theme::smallFont());
    swatch->setFixedHeight(38);
    swatch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return swatch;
}

void fillSwatch(QLabel* swatch, const QString& caption, double level)
{
    const int grey = qRound(level);
    swatch->setText(caption + "\n" + QString::number(grey));
    swatch->setStyleSheet(QString("background: %1; color: %2")
                              .arg(QColor(grey, grey, grey).name(), grey > 125 ? "black" : "white"));
}

} // namespace

ToneCurveChart::ToneCurveChart()
    : curve_(new QLineSeries), middleGrey_(makeMarker(theme::muted, 8.0)),
      card_(makeMarker(theme::accent, 12.0)), cardSwatch_(makeSwatch("cardSwatch")),
      greySwatch_(makeSwatch("greySwatch"))
{
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setPlotAreaBackgroundBrush(theme::well);
    chart->setPlotAreaBackgroundVisible(true);
    chart->setMargins({0, 0, 2, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    QValueAxis* stops = makeAxis(-stopsShown, stopsShown, 5, "%d");
    QValueAxis* levels = makeAxis(0.0, 255.0, 4, "%d");
    chart->addAxis(stops, Qt::AlignBottom);
    chart->addAxis(levels, Qt::AlignLeft);
    for (QXYSeries* series : std::initializer_list<QXYSeries*>{curve_, middleGrey_, card_}) {
        chart->addSeries(series);
        series->attachAxis(stops);
        series->attachAxis(levels);
    }
    curve_->setPen(QPen(theme::text, 1.6));

    auto* view = new QChartView(chart);
    view->setAccessibleName(tr("Tone curve"));
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setBackgroundBrush(theme::panel);
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumSize(150, 100);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QLabel* caption = makeFootnote();
    caption->setText(tr("Tone curve: sRGB level by stops"));
    setToolTip(plainToolTip(
        tr("The engine's film curve for a neutral grey, before grading, vignette and local exposure.")));
    setLayout(column({caption, {view, 1}, row({cardSwatch_, greySwatch_}, 0)}, 2));
}

void ToneCurveChart::showCard(const CardReading& card, const FilmCurve& film)
{
    const auto pointAt = [&film](double stops) {
        return QPointF(stops, displayLevel(film, middleGrey * ratioOf(Stops(stops))));
    };
    constexpr int samples = 96;
    QList<QPointF> points;
    for (int sample = 0; sample <= samples; ++sample) {
        points << pointAt(std::lerp(-stopsShown, stopsShown, 1.0 * sample / samples));
    }
    curve_->replace(points);
    middleGrey_->replace({pointAt(0.0)});
    card_->replace({pointAt(std::clamp(card.overMiddleGrey.value(), -stopsShown, stopsShown))});
    fillSwatch(cardSwatch_, tr("the card"), card.displayLevel);
    fillSwatch(greySwatch_, tr("middle grey"), pointAt(0.0).y());
}

} // namespace luxbench
