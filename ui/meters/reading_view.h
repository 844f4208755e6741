#pragma once

#include "ui/document/document.h"
#include "ui/meters/survey.h"
#include "ui/widgets/controls.h"

#include <QElapsedTimer>
#include <QTimer>

namespace luxbench {

class Gauge;
class MeterDiagram;
class PathPlot;

/// One meter, path or zone in full.
class ReadingView : public QWidget {
    Q_OBJECT

public:
    explicit ReadingView(Document& document);

    void showReading(const MeterReading& reading, const Survey& survey);

Q_SIGNALS:
    void rangeForgotten();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showPath();
    void showWalkerAt(Centimetres distance);
    void setWalking(bool isWalking);
    void stepWalker();
    void editMeter(const QString& label, const std::function<void(Actor&)>& change,
                   Gesture gesture = noGesture);

    Document& document_;
    PathPlot* plot_;
    MeterDiagram* diagram_;
    QLabel* figure_;
    QLabel* place_;
    QLabel* sentence_;
    Gauge* gauge_;
    Suggestion* turn_;
    Segments* scale_;
    QPushButton* walk_;
    QPushButton* forget_;
    QLabel* coverage_;

    MeterReading reading_;
    Rotator betterRotation_;
    Centimetres walked_;
    QTimer walkTimer_;
    QElapsedTimer sinceStep_;
};

} // namespace luxbench
