#pragma once

#include "core/exposure/grey_card.h"

#include <QWidget>

class QLineSeries;
class QScatterSeries;
class QLabel;

namespace luxbench {

/// The film curve with the card on it, over a swatch of the card beside one of middle grey.
class ToneCurveChart : public QWidget {
    Q_OBJECT

public:
    ToneCurveChart();

    void showCard(const CardReading& card, const FilmCurve& film);

private:
    QLineSeries* curve_;
    QScatterSeries* middleGrey_;
    QScatterSeries* card_;
    QLabel* cardSwatch_;
    QLabel* greySwatch_;
};

} // namespace luxbench
