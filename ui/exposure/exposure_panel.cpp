#include "ui/exposure/exposure_panel.h"

#include "core/exposure/auto_exposure.h"
#include "core/scene/unevaluated.h"
#include "ui/exposure/exposure_fields.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>

#include <cmath>

namespace luxbench {

ExposurePanel::ExposurePanel(Document& document)
    : DocumentPanel(document), chart_(new ToneCurveChart), curve_(new BiasCurvePlot),
      lux_(new NumberField(tr("Lux on the card"), "lx", {.least = 0.0})),
      followsMean_(new QCheckBox(tr("measured mean"))), verdict_(makeParagraph(Tone::Strong)),
      byEv100_(new Suggestion(tr("Middle grey by EV100"))),
      byCompensation_(new Suggestion(tr("Middle grey by compensation"))),
      byIntensity_(new Suggestion(tr("Middle grey by intensity"))), convention_(makeFootnote())
{
    lux_->setDigits(4);
    verdict_->setObjectName("verdict");
    followsMean_->setToolTip(tr("Follow the work plane's mean. Type a figure to try any other."));
    QWidget* card = boxed(column({row({makeLabel(tr("18% card under")), {lux_, 1}, followsMean_}), verdict_,
                                  byEv100_, byCompensation_, byIntensity_, convention_, Stretch()},
                                 4));
    card->setMinimumWidth(300);
    card->setMaximumWidth(460);
    setLayout(column({scrolling(
        boxed(row({new ExposureFields(document), {chart_, 2}, {curve_, 2}, {card, 3}}, 14, panelMargins)))}));

    followReadings();
    connect(lux_, &NumberField::edited, this,
            [&document](double lux) { document.setTypedCardLux(Lux(lux)); });
    connect(followsMean_, &QCheckBox::clicked, this, [&document](bool follows) {
        document.setTypedCardLux(follows ? std::nullopt : std::optional(document.cardLux()));
    });
    connectSuggestions();
}

void ExposurePanel::connectSuggestions()
{
    connect(byEv100_, &Suggestion::applied, this, [this] {
        editExposure(document(), tr("Middle grey"),
                     overridesForEv100(options_.ev100, settings(), scene().project));
    });
    connect(byCompensation_, &Suggestion::applied, this, [this] {
        ExposureOverrides wanted;
        wanted[ExposureField::Bias] = options_.compensation.value();
        editExposure(document(), tr("Middle grey"), wanted);
    });
    connect(byIntensity_, &Suggestion::applied, this, [this] {
        const double factor = options_.lightFactor.value_or(1.0);
        if (document().hasTypedCardLux()) {
            document().setTypedCardLux(document().cardLux() * factor);
        } else if (document().isSettled()) { // Or a double click would scale twice by one reading.
            document().edit(tr("Middle grey"), [factor](Scene& scene) { scaleLights(scene, factor); });
        }
    });
}

ExposureSettings ExposurePanel::settings() const
{
    return exposureAt(scene(), viewpointOf(scene())).settings;
}

void ExposurePanel::offerMiddleGrey(const CardReading& card)
{
    const Lux lux = document().cardLux();
    const ExposureSettings exposure = settings();
    options_ = middleGreyOptions(lux, exposure, scene().project);
    const double over = card.overMiddleGrey.value();
    const bool isOff = std::abs(over) >= 0.005;
    const QString ev100 = readable(card.ev100.value());
    verdict_->setText(
        isOff
            ? tr("At EV100 %1 it lands %2 stops from middle grey.").arg(ev100, toQString(formatSigned(over)))
            : tr("At EV100 %1 it lands on middle grey.").arg(ev100));

    const bool isManual = exposure.method() == MeteringMode::Manual;
    byEv100_->offer((isManual ? tr("For middle grey, set EV100 %1") : tr("For middle grey, fix EV100 at %1"))
                        .arg(readable(options_.ev100.value())),
                    isOff);
    byCompensation_->offer(
        tr("or set compensation to %1").arg(toQString(formatSigned(options_.compensation.value()))), isOff);
    if (!options_.lightFactor) {
        byIntensity_->offer(tr("Auto exposure would undo more or less light"), false);
    } else if (const QString wanted = readable(lux.value() * *options_.lightFactor);
               document().hasTypedCardLux()) {
        byIntensity_->offer(tr("or light the card to %1 lx").arg(wanted), isOff);
    } else {
        byIntensity_->offer(
            tr("or scale all lights ×%1, to %2 lx").arg(readable(*options_.lightFactor), wanted), isOff);
    }
}

void ExposurePanel::refresh()
{
    const Lux lux = document().cardLux();
    const ExposureSettings exposure = settings();
    const CardReading card = readCard(lux, exposure, scene().project);
    chart_->showCard(card, exposure.film());
    // A small screen has room for only one of the two plots.
    const bool showsCurve = exposure.biasCurve && exposure.method() != MeteringMode::Manual;
    chart_->setVisible(!showsCurve);
    curve_->setVisible(showsCurve);
    if (showsCurve) {
        curve_->showCurve(*exposure.biasCurve, ev100OfLuminance(card.luminance, scene().project));
    }
    lux_->showValue(lux.value());
    followsMean_->setChecked(!document().hasTypedCardLux());
    QString convention = tr("This is the engine's EV100: log2(lux/π) is middle grey at compensation 0.");
    if (lux > Lux()) {
        offerMiddleGrey(card);
        convention +=
            " " + tr("An incident meter would read %1.").arg(readable(incidentMeterEv100(lux).value()));
    } else {
        verdict_->setText(tr("No light reaches the card. Add a light, or type a figure."));
        for (Suggestion* suggestion : {byEv100_, byCompensation_, byIntensity_}) {
            suggestion->offer({});
        }
    }
    if (!whitePointRange(exposure, scene().project).isFixed()) {
        convention += " " + tr("Auto exposure is taken to meter the card.");
    }
    if (const Message names = namesAffecting(unevaluatedIn(scene()), std::array{Affects::Exposure});
        !names.isEmpty()) {
        convention += " " + tr("Not evaluated: %1.").arg(translated(names));
    }
    convention_->setText(convention);
}

} // namespace luxbench
