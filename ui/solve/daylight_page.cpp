#include "ui/solve/daylight_page.h"

#include "ui/solve/sun_plot.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>

namespace luxbench {

DaylightPage::DaylightPage(Document& document)
    : SolvePage(document, tr("Set sun and sky"), 205), sunLux_(DaylightRequest().inSun.value()),
      shadeLux_(DaylightRequest().inShade.value()),
      elevationField_(makeField(tr("Sun elevation"), "°", {0.0, 90.0},
                                [this](double typed) { elevation_ = Degrees(typed); })),
      facing_(makeSegments({tr("Facing up"), tr("Facing the sun")})), plot_(new SunPlot)
{
    QLabel* hint = makeFootnote();
    hint->setText(tr("Both in the open. For the shade, only the sun is hidden from the meter."));
    elevationField_->setDigits(4);
    elevationField_->setScrubStep(0.25);
    addRow(tr("In sun"), makeField(tr("Lux in sun"), "lx", {0.0, 1e9}, sunLux_),
           tr("From sun and sky together."));
    addRow(tr("In shade"), makeField(tr("Lux in shade"), "lx", {0.0, 1e9}, shadeLux_),
           tr("From the sky alone."));
    addRow(tr("Elevation"), elevationField_, tr("How high over the horizon the sun stands."));
    addRow({}, facing_, tr("The way that the meter faces for both readings."));
    form().addRow(hint);
    addBeside(plot_, 1);
}

void DaylightPage::refresh()
{
    const Actor* sun = sunOf(scene());
    const Degrees own = sunElevation(
        (sun != nullptr ? *sun : classDefaultActor(ActorKind::DirectionalLight, scene().engine()))
            .transform.rotation);
    if (std::exchange(sceneElevation_, own) != own) {
        elevation_.reset();
    }
    const Degrees elevation = elevation_.value_or(own);
    elevationField_->showValue(elevation.value());
    const DaylightRequest request{Lux(sunLux_), Lux(shadeLux_), facing_->current() == 1, elevation_};
    propose([this, request, elevation](const Scene& scene, const SolveOptions&) {
        return calibrateDaylight(scene, request).map([&](const DaylightAnswer& answer) {
            const Actor* solved = answer.proposal.scene.find(answer.sun);
            std::vector<SunSample> samples;
            for (int degrees = 0; solved != nullptr && degrees <= 90; ++degrees) {
                samples.push_back(sunAt(answer.proposal.scene, *solved, Degrees(degrees)));
            }
            return Shown{answer, [this, samples, elevation] { plot_->showSun(samples, elevation); }};
        });
    });
}

} // namespace luxbench
