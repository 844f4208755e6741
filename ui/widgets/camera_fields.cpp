#include "ui/widgets/camera_fields.h"

#include "core/scene/edits/typed_edits.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>

namespace luxbench {

CameraFields::CameraFields()
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    aperture_ = addField(ExposureField::Aperture, tr("Aperture f/"), &CameraSettings::fStop);
    shutter_ =
        addField(ExposureField::ShutterSpeed, tr("Shutter 1/s"), &CameraSettings::shutterSpeedPerSecond);
    iso_ = addField(ExposureField::Iso, tr("ISO"), &CameraSettings::iso);

    ev100_ = new NumberField(tr("Camera EV100"), {}, {-30.0, 40.0});
    ev100_->setDigits(4);
    ev100_->setStopEffect(StopEffect::AddsOne);
    ev100_->setScrubStep(0.05);
    form->addRow(tr("EV100"), ev100_);
    moved_ = new Chooser(tr("What a typed EV100 moves"));
    moved_->showItems({{tr("Shutter"), static_cast<int>(CameraControl::Shutter)},
                       {tr("Aperture"), static_cast<int>(CameraControl::Aperture)},
                       {tr("ISO"), static_cast<int>(CameraControl::Iso)}},
                      static_cast<int>(CameraControl::Shutter));
    form->addRow(makeLabel(tr("EV moves"), Tone::Muted), moved_);
    connect(ev100_, &NumberField::edited, this, [this](double ev100, Gesture gesture) {
        Q_EMIT edited(
            cameraForEv100(camera_, static_cast<CameraControl>(moved_->currentData().toInt()), Ev100(ev100)),
            gesture);
    });
}

NumberField* CameraFields::addField(ExposureField field, const QString& label,
                                    double CameraSettings::* member)
{
    const Property& property = propertyFor(field);
    auto* input = new NumberField(toQString(property.label), {}, property.range);
    input->setDigits(4);
    input->setStopEffect(stopEffectOf(property, {}));
    input->setToolTip(plainToolTip(translated(property.help)));
    qobject_cast<QFormLayout*>(layout())->addRow(label, input);
    connect(input, &NumberField::edited, this, [this, member](double value, Gesture gesture) {
        CameraSettings camera = camera_;
        camera.*member = value;
        Q_EMIT edited(camera, gesture);
    });
    return input;
}

void CameraFields::showCamera(const CameraSettings& camera)
{
    camera_ = camera;
    aperture_->showValue(camera.fStop);
    shutter_->showValue(camera.shutterSpeedPerSecond);
    iso_->showValue(camera.iso);
    ev100_->showValue(ev100FromCamera(camera).value());
}

} // namespace luxbench
