#include "ui/exposure/exposure_fields.h"

#include "core/base/text.h"
#include "core/engine/exposure.h"
#include "core/exposure/grey_card.h"
#include "ui/widgets/band_slider.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/property_row.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QGridLayout>

namespace luxbench {
namespace {

using enum ExposureField;

QStringList methodLabels()
{
    QStringList labels;
    for (const Choice& choice : propertyFor(Method).choices) {
        labels << toQString(choice.label);
    }
    return labels;
}

} // namespace

void editExposure(Document& document, const QString& label, const ExposureOverrides& wanted, Gesture gesture)
{
    document.edit(
        label, [&wanted](Scene& scene) { setExposureAt(scene, viewpointOf(scene), wanted); }, gesture);
}

ExposureFields::ExposureFields(Document& document)
    : DocumentPanel(document), method_(new Segments(methodLabels())), destination_(makeFootnote()),
      physical_(new QCheckBox(tr("Physical camera"))), camera_(new CameraFields),
      cameraRemark_(makeFootnote()), bands_(new BandSlider(tr("EV100 bands")))
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(6);
    grid->setColumnStretch(2, 1);
    grid->setColumnMinimumWidth(2, 116);
    bias_ = addRow(grid, tr("Compensation"), Bias);
    least_ = addRow(grid, {}, MinBrightness);
    most_ = addRow(grid, {}, MaxBrightness);
    lens_ = addRow(grid, tr("Lens attenuation"), tr("Lens attenuation"), {0.01, 100.0});
    lens_.field->setToolTip(plainToolTip(tr(
        "The project's r.EyeAdaptation.LensAttenuation. It is not part of a paste: set it in DefaultEngine.ini.")));
    method_->setToolTip(plainToolTip(translated(propertyFor(Method).help)));
    physical_->setObjectName("Physical camera");
    physical_->setToolTip(plainToolTip(translated(propertyFor(ApplyPhysicalCamera).help)));
    physical_->setMinimumHeight(22);
    camera_->setFixedWidth(160);
    cameraRemark_->setFixedWidth(160);
    setLayout(column({row({{column({method_, grid, destination_, Stretch()}, 5), 1},
                           column({physical_, camera_, cameraRemark_, Stretch()}, 5)},
                          12),
                      bands_, Stretch()},
                     4));

    connect(method_, &Segments::chosen, this, [this](int method) { set(Method, method); });
    connect(physical_, &QCheckBox::clicked, this,
            [this](bool isOn) { set(ApplyPhysicalCamera, isOn ? 1.0 : 0.0); });
    followReadings();
    connect(bands_, &BandSlider::edited, this, [this, &document](double ev100, Gesture gesture) {
        const ExposureSettings settings = exposureAt(scene(), viewpointOf(scene())).settings;
        editExposure(document, tr("EV100"), overridesForEv100(Ev100(ev100), settings, scene().project),
                     gesture);
    });
    connect(camera_, &CameraFields::edited, this, &ExposureFields::setCamera);
    connect(lens_.field, &NumberField::edited, this, [&document](double value, Gesture gesture) {
        document.edit(
            tr("Lens attenuation"), [value](Scene& scene) { scene.project.lensAttenuation = value; },
            gesture);
    });
}

ExposureFields::Row ExposureFields::addRow(QGridLayout* grid, const QString& label, const QString& name,
                                           Range range)
{
    const Row row{makeLabel(label), new NumberField(name, {}, range), makeFootnote()};
    row.field->setFixedWidth(62);
    row.field->setDigits(4);
    row.remark->setWordWrap(false);
    const int index = grid->count() / 3;
    grid->addWidget(row.label, index, 0);
    grid->addWidget(row.field, index, 1);
    grid->addWidget(row.remark, index, 2);
    return row;
}

ExposureFields::Row ExposureFields::addRow(QGridLayout* grid, const QString& label, ExposureField field)
{
    const Property& property = propertyFor(field);
    const Row row = addRow(grid, label, toQString(property.label), property.range);
    row.field->setScrubStep(0.05);
    connect(row.field, &NumberField::edited, this,
            [this, field](double value, Gesture gesture) { set(field, value, gesture); });
    return row;
}

void ExposureFields::set(ExposureField field, double value, Gesture gesture)
{
    ExposureOverrides wanted;
    wanted[field] = value;
    editExposure(document(), labelOf(propertyFor(field), scene().project), wanted, gesture);
}

void ExposureFields::setCamera(const CameraSettings& camera, Gesture gesture)
{
    ExposureOverrides wanted;
    wanted[Aperture] = camera.fStop;
    wanted[ShutterSpeed] = camera.shutterSpeedPerSecond;
    wanted[Iso] = camera.iso;
    editExposure(document(), tr("Camera"), wanted, gesture);
}

void ExposureFields::showRow(const Row& row, ExposureField field, const EffectiveExposure& exposure,
                             const QString& remark)
{
    const Message ignored = whyIgnored(field, exposure.settings);
    const ExposureSource& source = exposure.sources[field];
    const QString setter = source.layer == ExposureSource::Layer::Volume
                               ? toQString(scene().find(source.volume)->label)
                           : source.layer == ExposureSource::Layer::Project ? tr("the project")
                                                                            : tr("the engine's default");
    row.field->showValue(exposure.settings[field]);
    row.field->setToolTip(
        plainToolTip(translated(propertyFor(field).help) + "\n" + tr("Set by %1.").arg(setter)));
    row.field->setEnabled(ignored.isEmpty());
    row.label->setEnabled(ignored.isEmpty());
    row.remark->setText(ignored.isEmpty() ? remark : translated(ignored));
}

void ExposureFields::showLimit(const Row& row, ExposureField field, const EffectiveExposure& exposure)
{
    const ProjectSettings& project = scene().project;
    const Nits whitePoint = whitePointFromLimit(exposure.settings[field], project);
    QString remark = tr("white %1 cd/m²").arg(readable(whitePoint.value()));
    if (whitePoint <= Nits()) {
        remark = tr("not a luminance");
    } else if (whitePoint > whitePointRange(exposure.settings, project).most) {
        remark = tr("over Max, which wins");
    }
    row.label->setText(labelOf(propertyFor(field), project));
    showRow(row, field, exposure, remark);
}

void ExposureFields::showCamera(const ExposureSettings& settings)
{
    const Message ignored = whyIgnored(Aperture, settings);
    physical_->setChecked(settings.appliesPhysicalCamera());
    physical_->setEnabled(whyIgnored(ApplyPhysicalCamera, settings).isEmpty());
    camera_->showCamera(settings.camera());
    camera_->setEnabled(ignored.isEmpty());
    QStringList remarks;
    if (!ignored.isEmpty()) {
        remarks << translated(ignored) + ".";
    }
    if (settings.method() == MeteringMode::Manual) {
        remarks << tr("White point %1 cd/m².")
                       .arg(readable(whitePointRange(settings, scene().project).most.value()));
    }
    cameraRemark_->setText(remarks.join(' '));
}

void ExposureFields::refresh()
{
    const Vec3 viewpoint = viewpointOf(scene());
    const EffectiveExposure exposure = exposureAt(scene(), viewpoint);
    method_->setCurrent(static_cast<int>(exposure.settings.method()));
    showRow(bias_, Bias, exposure, tr("stops; default is 1"));
    showLimit(least_, MinBrightness, exposure);
    showLimit(most_, MaxBrightness, exposure);
    showCamera(exposure.settings);
    bands_->showValue(ev100Bands(),
                      readCard(document().cardLux(), exposure.settings, scene().project).ev100.value());

    const Message lensIgnored = whyLensAttenuationIsIgnored(scene().project);
    lens_.field->showValue(scene().project.lensAttenuation);
    lens_.field->setEnabled(lensIgnored.isEmpty());
    lens_.label->setEnabled(lensIgnored.isEmpty());
    lens_.remark->setText(lensIgnored.isEmpty() ? tr("project setting") : translated(lensIgnored));

    const Actor* volume = decidingVolume(scene(), viewpoint);
    destination_->setText(
        tr("As seen %1 cm over the work plane's centre.").arg(readable(headHeightCm)) + " " +
        (volume != nullptr ? tr("Edits go to the volume %1.").arg(toQString(excerpt(volume->label)))
                           : tr("An edit adds an unbound volume.")));
}

} // namespace luxbench
