#pragma once

#include "ui/document/document_panel.h"
#include "ui/exposure/bias_curve_plot.h"
#include "ui/exposure/tone_curve_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

class QCheckBox;

namespace luxbench {

/// The exposure's fields, where an 18% card lands under them, and the ways to put it on middle grey.
class ExposurePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ExposurePanel(Document& document);

protected:
    void refresh() override;

private:
    void connectSuggestions();
    void offerMiddleGrey(const CardReading& card);
    [[nodiscard]] ExposureSettings settings() const;

    ToneCurveChart* chart_;
    BiasCurvePlot* curve_;
    NumberField* lux_;
    QCheckBox* followsMean_;
    QLabel* verdict_;
    Suggestion* byEv100_;
    Suggestion* byCompensation_;
    Suggestion* byIntensity_;
    QLabel* convention_;
    MiddleGreyOptions options_;
};

} // namespace luxbench
