#include "ui/camera/look_comparison.h"

#include "core/exposure/picture_pairs.h"
#include "core/scene/looks.h"
#include "ui/common/export_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPixmap>
#include <QSizePolicy>
#include <QSlider>

namespace luxbench {
namespace {

enum ComparisonMode { SideBySide, Wipe, Difference };

constexpr int comparedWidth = 800;
constexpr int captionHeight = 34;

void paintDifferenceKey(QPainter& painter, const QRect& strip)
{
    constexpr int swatchWidth = 34;
    const int most = static_cast<int>(maxStopsOfDifference);
    for (int stops = -most; stops <= most; ++stops) {
        const Srgb8 colour = colourOfDifference(Stops(stops));
        const QRect swatch(strip.right() - (most - stops + 1) * swatchWidth, strip.top() + 6, swatchWidth,
                           strip.height() - 12);
        const QColor fill(colour.red, colour.green, colour.blue);
        painter.fillRect(swatch, fill);
        painter.setPen(fill.lightness() > 130 ? theme::well : theme::text);
        painter.drawText(swatch, Qt::AlignCenter, QString::asprintf(stops == 0 ? "%d" : "%+d", stops));
    }
}

} // namespace

LookComparison::LookComparison(Document& document, ActorId camera, std::optional<View> view, QWidget* window)
    : QDialog(window), document_(document), camera_(camera), view_(std::move(view)),
      mode_(new Segments({tr("Side by side"), tr("Wipe"), tr("Difference in stops")})),
      wipe_(new QSlider(Qt::Horizontal)), canvas_(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Compare looks"));
    const int current = static_cast<int>(currentLookOf(document.scene()));
    for (Side& side : sides_) {
        const bool isLeft = &side == sides_.data();
        side.look = new Chooser(isLeft ? tr("Left look") : tr("Right look"));
        side.look->showItems({{{}, isLeft ? 0 : std::max(current, 1)}}, isLeft ? 0 : std::max(current, 1));
        side.renderer = new FrameRenderer;
        side.renderer->setParent(this);
        connect(side.look, &Chooser::activated, this, &LookComparison::refresh);
        connect(side.renderer, &FrameRenderer::rendered, this,
                [this, &side](const std::shared_ptr<const Frame>& frame) {
                    side.frame = frame;
                    if (!view_) {
                        view_ = frame->view;
                        refresh();
                    }
                    showPicture();
                });
    }
    wipe_->setAccessibleName(tr("Wipe"));
    wipe_->setRange(0, 200);
    wipe_->setValue(100);
    canvas_->setObjectName("comparison");
    canvas_->setAlignment(Qt::AlignCenter);
    canvas_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton* saving = makeButton(tr("Save the picture…"));
    setLayout(column(
        {row({sides_[0].look, sides_[1].look, mode_, {wipe_, 1}, Stretch(), saving}, 10), {canvas_, 1}}, 8,
        panelMargins));
    resize(std::min(1500, window->width() * 9 / 10), window->height() * 3 / 4);

    connect(mode_, &Segments::chosen, this, &LookComparison::showPicture);
    connect(wipe_, &QSlider::valueChanged, this, &LookComparison::showPicture);
    connect(saving, &QPushButton::clicked, this, &LookComparison::save);
    connect(&document, &Document::savedStateChanged, this, &LookComparison::refresh);
    refresh();
    showPicture();
}

void LookComparison::refresh()
{
    const Scene& scene = *document_.stored();
    if (scene.looks.empty()) {
        close();
        return;
    }
    QList<std::pair<QString, int>> items;
    for (const Look& look : scene.looks) {
        items.emplaceBack(toQString(look.name), static_cast<int>(items.size()));
    }
    if (const Actor* camera = scene.find(camera_); camera != nullptr && camera->camera() != nullptr) {
        view_ = viewThrough(*camera);
    }
    const QSize size(comparedWidth,
                     qRound(comparedWidth / std::clamp(view_ ? view_->aspectRatio : 16.0 / 9.0, 0.5, 4.0)));
    for (const Side& side : sides_) {
        const int look = std::min(side.look->currentData().toInt(), static_cast<int>(items.size()) - 1);
        side.look->showItems(items, look);
        // The first look's picture chooses the view for both.
        if (view_ || &side == sides_.data()) {
            side.renderer->request(
                {std::make_shared<const Scene>(withLook(scene, static_cast<std::size_t>(look))),
                 camera_,
                 view_,
                 size,
                 {}});
        }
    }
}

QImage LookComparison::picture() const
{
    const auto& [left, right] = sides_;
    if (!left.frame || !right.frame || left.frame->image.size() != right.frame->image.size()) {
        return {};
    }
    const int mode = mode_->current();
    const QImage pair =
        toQImage(mode == SideBySide ? sideBySide(left.frame->shown, right.frame->shown)
                 : mode == Wipe     ? wiped(left.frame->shown, right.frame->shown,
                                            Fraction(1.0 * wipe_->value() / wipe_->maximum()))
                                    : differenceOf({left.frame->luminance, left.frame->exposure.scale},
                                                   {right.frame->luminance, right.frame->exposure.scale}))
            .scaledToWidth(mode == SideBySide ? 2 * comparedWidth : comparedWidth, Qt::SmoothTransformation);
    QImage sheet(pair.size() + QSize(0, captionHeight), QImage::Format_RGB32);
    sheet.fill(theme::well);
    QPainter painter(&sheet);
    painter.drawImage(0, 0, pair);
    QFont letters = font();
    letters.setPixelSize(mode == SideBySide ? 19 : 14);
    painter.setFont(letters);
    painter.setPen(theme::text);
    const QRect strip(10, pair.height(), pair.width() - 20, captionHeight);
    if (mode == Difference) {
        painter.drawText(
            strip, Qt::AlignVCenter,
            tr("%1 against %2, in stops").arg(right.look->currentText(), left.look->currentText()));
        paintDifferenceKey(painter, strip);
        return sheet;
    }
    for (const Side& side : sides_) {
        painter.drawText(
            strip, static_cast<int>(Qt::AlignVCenter | (&side == &left ? Qt::AlignLeft : Qt::AlignRight)),
            tr("%1, at EV100 %2")
                .arg(side.look->currentText(), QString::number(side.frame->exposure.ev100.value(), 'f', 1)));
    }
    return sheet;
}

void LookComparison::showPicture()
{
    wipe_->setVisible(mode_->current() == Wipe);
    canvas_->setCursor(mode_->current() == Wipe ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (const QImage shown = picture(); !shown.isNull()) {
        canvas_->setPixmap(
            QPixmap::fromImage(shown.scaled(canvas_->size(), Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }
}

void LookComparison::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void LookComparison::mouseMoveEvent(QMouseEvent* event)
{
    const double shownWidth = canvas_->pixmap().width();
    if (wipe_->isVisible() && shownWidth > 0.0 && event->position().y() >= canvas_->y()) {
        const double fromMiddle = event->position().x() - QRectF(canvas_->geometry()).center().x();
        wipe_->setValue(qRound((0.5 + fromMiddle / shownWidth) * wipe_->maximum()));
    }
}

void LookComparison::resizeEvent(QResizeEvent*)
{
    showPicture();
}

void LookComparison::save()
{
    for (const Job* job : findChildren<Job*>()) {
        job->finish();
    }
    QBuffer png;
    picture().save(&png, "PNG");
    saveToFile(document_, *this, Output{.text = png.data().toStdString()},
               {.extension = ".png", .title = Message::verbatim("PNG")});
}

} // namespace luxbench
