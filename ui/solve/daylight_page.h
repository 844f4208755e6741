#pragma once

#include "ui/solve/solve_page.h"

namespace luxbench {

class SunPlot;

/// The sun's and the sky light's Intensity, from lux in the sun and in the shade.
class DaylightPage : public SolvePage {
    Q_OBJECT

public:
    explicit DaylightPage(Document& document);

protected:
    void refresh() override;

private:
    double sunLux_;
    double shadeLux_;
    /// As typed, and dropped once the scene's own sun is turned.
    std::optional<Degrees> elevation_;
    Degrees sceneElevation_;
    NumberField* elevationField_;
    Segments* facing_;
    SunPlot* plot_;
};

} // namespace luxbench
