#pragma once

#include "ui/solve/solve_page.h"

namespace luxbench {

/// What to type for a real lamp.
class DatasheetPage : public SolvePage {
    Q_OBJECT

public:
    explicit DatasheetPage(Document& document);

protected:
    void refresh() override;

private:
    enum class Measure { Lumens, Candelas, Nits };

    double brightness_ = 800.0;
    double beamDegrees_ = 36.0;
    double fieldDegrees_ = 0.0; ///< 0 for none.
    double widthCm_ = 60.0;
    double heightCm_ = 60.0;
    double lengthCm_ = 120.0;
    Segments* shape_;
    Chooser* measure_;
    NumberField* beam_;
    NumberField* field_;
    QWidget* size_;
    NumberField* length_;
    Chooser* destination_;
};

} // namespace luxbench
