#pragma once

#include "core/advice/readouts/intensity_readout.h"
#include "ui/widgets/controls.h"

namespace luxbench {

class NumberField;

/// What one light amounts to in Unreal, or in the other tool that is chosen. There its figure can be typed.
class EquivalentsView : public QWidget {
    Q_OBJECT

public:
    EquivalentsView();

    void showLight(const Actor& actor, const ProjectSettings& project);

Q_SIGNALS:
    /// The same light, at the brightness that was typed.
    void edited(const luxbench::Light& light);

private:
    void showChosen();
    void showFigures();
    void takeFigure(double value);

    Actor actor_;
    ProjectSettings project_;
    Segments* tool_;
    NumberField* figure_;
    Chooser* unit_;
    QWidget* figureRow_;
    QLabel* answer_;
    QLabel* smallPrint_;
};

} // namespace luxbench
