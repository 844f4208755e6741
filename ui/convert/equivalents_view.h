#pragma once

#include "core/advice/readouts/intensity_readout.h"
#include "ui/widgets/controls.h"

namespace luxbench {

/// What one light amounts to in Unreal, or in the other tool that is chosen.
class EquivalentsView : public QWidget {
    Q_OBJECT

public:
    EquivalentsView();

    void showLight(const Actor& actor, const ProjectSettings& project);

private:
    void showChosen();

    Actor actor_;
    ProjectSettings project_;
    Segments* tool_;
    QLabel* answer_;
    QLabel* smallPrint_;
};

} // namespace luxbench
