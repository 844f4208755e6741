#include "ui/camera/camera_panel.h"

#include "core/formats/image/image_file.h"
#include "core/metering/staging.h"
#include "core/scene/edits/edits.h"
#include "ui/camera/camera_canvas.h"
#include "ui/camera/exposure_readout.h"
#include "ui/camera/look_comparison.h"
#include "ui/common/export_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QMenu>

namespace luxbench {
namespace {

constexpr double mostPixels = 1.2e6;

bool hasLens(const Actor* camera)
{
    return camera != nullptr && camera->camera()->kind == CameraKind::Cine;
}

/// Hundredths are fine enough for flying, and read well in Details.
void placeAt(Actor& camera, const View& view)
{
    const auto rounded = [](double value) { return std::round(value * 100.0) / 100.0; };
    camera.transform.location = view.location.unaryExpr(rounded);
    camera.transform.rotation = {Degrees(rounded(view.rotation.pitch.value())),
                                 Degrees(rounded(view.rotation.yaw.value())), view.rotation.roll};
}

} // namespace

CameraPanel::CameraPanel(Document& document)
    : DocumentPanel(document), canvas_(new CameraCanvas(document)), readout_(new ExposureReadout(document)),
      renderer_(new FrameRenderer), cameras_(new Chooser(tr("Look through"))),
      lens_(new NumberField(tr("Lens"), "°", {1.0, 2000.0})), angle_(makeLabel({}, Tone::Muted)),
      pilot_(new QCheckBox(tr("Pilot"))),
      add_(makeButton(tr("Add camera"), tr("Place a cine camera that sees just this."))),
      ev100_(makeLabel({}, Tone::Strong))
{
    renderer_->setParent(this);
    cameras_->setMaximumWidth(150);
    cameras_->setMinimumContentsLength(4); // A long label gives way, and does not push the docks aside.
    cameras_->setToolTip(
        tr("Look through one of the scene's cameras, with its own exposure settings, or freely"));
    lens_->setFixedWidth(72);
    lens_->setDigits(4);
    lens_->setScrubStep(0.2);
    pilot_->setObjectName(pilot_->text());
    pilot_->setToolTip(
        plainToolTip(tr("Flying moves the camera itself. Otherwise it leaves for the free view.")));
    QPushButton* frame = makeButton(
        tr("Frame"),
        tr("Show the whole scene (Home). The right button looks around, and flies with W A S D Q E. "
           "Alt with the left button orbits, and the middle button pans. G hides the icons."));
    QPushButton* save = makeButton(tr("Save"), tr("Write the picture to a file, without its icons."));
    auto* formats = new QMenu(save);
    formats->addAction(tr("As displayed (PNG)…"), this, [this] { savePicture(false); });
    formats->addAction(tr("Linear, in cd/m² (EXR)…"), this, [this] { savePicture(true); });
    save->setMenu(formats);
    moreTools_ = boxed(row({lens_, angle_, pilot_, add_, Stretch(), frame, save}, 8));
    tools_ = boxed(row({cameras_, ev100_, {moreTools_, 1}}, 6));
    setLayout(row({{canvas_, 1}, readout_}, 10, {10, 2, 10, 8}));
    setFocusProxy(canvas_);

    connect(renderer_, &FrameRenderer::rendered, this, &CameraPanel::showFrame);
    connect(canvas_, &CameraCanvas::moved, this, &CameraPanel::moveView);
    connect(canvas_, &CameraCanvas::resized, this, &CameraPanel::refresh);
    connect(readout_, &ExposureReadout::displayChanged, this, &CameraPanel::refresh);
    connect(lens_, &NumberField::edited, this, &CameraPanel::editLens);
    connect(add_, &QPushButton::clicked, this, &CameraPanel::addCamera);
    connect(frame, &QPushButton::clicked, this, &CameraPanel::frameAll);
    connect(cameras_, &Chooser::activated, this, [this] {
        camera_ = cameras_->currentData().toUInt();
        pilot_->setChecked(false);
        refresh();
    });
    connect(&document, &Document::framingRequested, this, [this] {
        isNewScene_ = true;
        refresh();
    });
}

void CameraPanel::setCompact(bool isCompact)
{
    readout_->setHidden(isCompact);
    moreTools_->setHidden(isCompact);
    ev100_->setVisible(isCompact);
}

void CameraPanel::compareLooks()
{
    const Actor* through =
        isNewScene_ || (camera() == nullptr && !freePlace_) ? mainCameraOf(scene()) : camera();
    const std::optional<View> from = through != nullptr ? viewThrough(*through)
                                     : isNewScene_      ? std::nullopt
                                                        : view();
    (new LookComparison(document(), through != nullptr ? through->id : 0, from, window()))->show();
}

const Actor* CameraPanel::camera() const
{
    const Actor* actor = scene().find(camera_);
    return actor != nullptr && actor->camera() != nullptr ? actor : nullptr;
}

std::optional<View> CameraPanel::view() const
{
    if (camera() != nullptr) {
        return viewThrough(*camera());
    }
    if (!freePlace_) {
        return std::nullopt;
    }
    return View{freePlace_->location, freePlace_->rotation, freeAngle_,
                1.0 * canvas_->width() / canvas_->height()};
}

void CameraPanel::frameSelection()
{
    document().selection().empty() ? frameAll() : canvas_->frameSelection();
}

void CameraPanel::frameAll()
{
    camera_ = 0;
    freePlace_.reset();
    refresh();
}

void CameraPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    if (std::exchange(isNewScene_, false)) {
        const Actor* first = mainCameraOf(scene());
        camera_ = first != nullptr ? first->id : 0;
        freePlace_.reset();
        pilot_->setChecked(false);
    }
    const std::optional<View> current = view();
    QSizeF size = canvas_->size();
    if (current) {
        canvas_->setView(*current);
        size = Screen(*current, canvas_->rect()).rect().size();
    }
    size *= std::min(devicePixelRatio(), std::sqrt(mostPixels / std::max(size.width() * size.height(), 1.0)));
    renderer_->request({document().litSnapshot(), camera() != nullptr ? camera_ : 0, current, size.toSize(),
                        readout_->display()});
    showTools();
}

void CameraPanel::hideEvent(QHideEvent*)
{
    renderer_->pause();
}

void CameraPanel::showTools()
{
    const Actor* through = camera();
    QList<std::pair<QString, int>> items{{tr("Free view"), 0}};
    for (const Actor& actor : scene().actors) {
        if (actor.camera() != nullptr) {
            items.emplace_back(toQString(actor.label), static_cast<int>(actor.id));
        }
    }
    cameras_->showItems(items, through != nullptr ? static_cast<int>(camera_) : 0);
    const double degrees =
        (through != nullptr ? horizontalFieldOfView(*through->camera()) : freeAngle_).value();
    lens_->setUnit(hasLens(through) ? "mm" : "°");
    lens_->setToolTip(hasLens(through) ? tr("The focal length") : tr("The field of view, from side to side"));
    lens_->showValue(hasLens(through) ? through->camera()->focalLengthMm : degrees);
    showText(angle_, hasLens(through) ? tr("%1° wide").arg(readable(degrees)) : QString());
    pilot_->setHidden(through == nullptr);
    add_->setHidden(through != nullptr);
}

void CameraPanel::showFrame(const std::shared_ptr<const Frame>& frame)
{
    canvas_->showFrame(frame);
    ev100_->setText(tr("EV100 %1").arg(frame->exposure.ev100.value(), 0, 'f', 1));
    readout_->showFrame(*frame, camera() != nullptr ? camera_ : 0);
    if (frame->isChosenView && !view()) {
        freePlace_ = Transform{frame->view.location, frame->view.rotation};
        freeAngle_ = frame->view.fieldOfView;
        refresh();
    }
}

void CameraPanel::moveView(const View& moved, Gesture gesture)
{
    if (camera() != nullptr && pilot_->isChecked()) {
        document().edit(
            tr("Pilot camera"), [&](Scene& scene) { placeAt(*scene.find(camera_), moved); }, gesture);
        return;
    }
    lookFrom(moved);
}

void CameraPanel::lookFrom(const View& view)
{
    isNewScene_ = false;
    camera_ = 0;
    freePlace_ = Transform{view.location, {view.rotation.pitch, view.rotation.yaw}};
    freeAngle_ = view.fieldOfView;
    refresh();
}

void CameraPanel::editLens(double value, Gesture gesture)
{
    if (camera() == nullptr) {
        freeAngle_ = Degrees(std::min(value, 170.0));
        refresh();
        return;
    }
    const Property& property =
        propertyFor(hasLens(camera()) ? PropertyId::CurrentFocalLength : PropertyId::FieldOfView);
    document().edit(
        toQString(property.label),
        [&](Scene& scene) {
            std::ignore = editProperty(*scene.find(camera_), property, value, scene.engine());
        },
        gesture);
}

void CameraPanel::addCamera()
{
    const std::optional<View> current = view();
    if (!current) {
        return;
    }
    pilot_->setChecked(true);
    document().edit(tr("Add camera"), [&](Scene& scene, ActorIds& selection) {
        camera_ = placeActor(scene, ActorKind::CineCamera, current->location);
        Actor& actor = *scene.find(camera_);
        placeAt(actor, *current);
        actor.camera()->focalLengthMm =
            std::round(10.0 * focalLengthMmFor(current->fieldOfView, actor.camera()->sensorWidthMm)) / 10.0;
        selection = {camera_};
    });
    canvas_->setFocus();
}

void CameraPanel::savePicture(bool isLinear)
{
    const Frame* frame = canvas_->frame();
    if (frame == nullptr) {
        return;
    }
    const OutputFormat format{.extension = isLinear ? ".exr" : ".png",
                              .title = Message::verbatim(isLinear ? "OpenEXR" : "PNG")};
    const Messages notes =
        frame->progress < 1.0
            ? Messages{Message::verbatim(tr("The picture was still being refined.").toStdString())}
            : Messages();
    saveToFile(document(), *this,
               (isLinear ? encodeExr(frame->luminance) : encodePng(frame->shown))
                   .map([&notes](const std::string& bytes) { return Output{.text = bytes, .notes = notes}; }),
               format);
}

} // namespace luxbench
