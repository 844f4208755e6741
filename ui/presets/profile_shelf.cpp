#include "ui/presets/profile_shelf.h"

#include "core/formats/assets/texture.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "core/photometry/distribution.h"
#include "ui/common/profile_actions.h"
#include "ui/common/text_encoding.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineF>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPainter>
#include <QPen>
#include <QPixmap>
#include <QPolygonF>
#include <QSettings>
#include <QTransform>

namespace luxbench {
namespace {

constexpr int thumbnailPixels = 72;
constexpr const char* profileFolderKey = "files/profiles";

/// Its two main planes, with the nadir downwards.
QPixmap thumbnailOf(const LightProfile& profile)
{
    constexpr int side = 2 * thumbnailPixels;
    QPixmap picture(side, side);
    picture.fill(theme::well);
    std::array<QPolygonF, 2> curves;
    for (int degrees = -180; degrees <= 180; degrees += 2) {
        for (std::size_t plane = 0; plane < curves.size(); ++plane) {
            const double share =
                candelasInPlane(profile, Degrees(plane == 0 ? 90.0 : 0.0), Degrees(degrees)).value() /
                profile.peakCandelas;
            curves.at(plane) << QLineF::fromPolar(share, degrees - 90.0).p2();
        }
    }
    const QRectF bounds = curves[0].boundingRect().united(curves[1].boundingRect());
    const double scale = 0.86 * side / std::max({bounds.width(), bounds.height(), 0.1});
    const QTransform fit = QTransform::fromTranslate(side / 2.0, side / 2.0)
                               .scale(scale, scale)
                               .translate(-bounds.center().x(), -bounds.center().y());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [curve, colour] : {std::pair(curves[0], theme::target), {curves[1], theme::accent}}) {
        painter.setPen(QPen(colour, 2.5));
        painter.setBrush(theme::withAlpha(colour, 45));
        painter.drawPolygon(fit.map(curve));
    }
    return picture;
}

} // namespace

ProfileShelf::ProfileShelf(Document& document)
    : DocumentPanel(document), list_(new QListWidget), use_(makeButton(tr("Use the profile")))
{
    list_->setObjectName("Profiles");
    list_->setAccessibleName(tr("IES profiles"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({thumbnailPixels, thumbnailPixels});
    list_->setGridSize({thumbnailPixels + 26, thumbnailPixels + 28});
    list_->setTextElideMode(Qt::ElideMiddle);
    QPushButton* folder =
        makeButton(tr("Show a folder…"),
                   tr("Shows the .ies and .ldt files in a folder, beside the scene's own profiles."));
    setLayout(column({{list_, 1}, use_, folder}, 5));

    connect(list_, &QListWidget::currentRowChanged, this, &ProfileShelf::refresh);
    connect(list_, &QListWidget::doubleClicked, this, &ProfileShelf::useChosen);
    connect(use_, &QPushButton::clicked, this, &ProfileShelf::useChosen);
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("A folder of IES files"));
            !chosen.isEmpty()) {
            QSettings().setValue(profileFolderKey, chosen);
            readFolder(chosen);
        }
    });
    job_.showWhenSlow(tr("Reading the profiles"), [] {});
}

void ProfileShelf::setFilter(const QString& words)
{
    filter_ = words.trimmed();
    refresh();
}

void ProfileShelf::showEvent(QShowEvent* event)
{
    DocumentPanel::showEvent(event);
    if (const QString folder = QSettings().value(profileFolderKey).toString();
        !std::exchange(wasShown_, true) && !folder.isEmpty()) {
        readFolder(folder);
    }
}

void ProfileShelf::readFolder(const QString& folder)
{
    job_.start(
        [this, folder, encoding = chosenEncoding()](const std::stop_token& stop, const Job::Post& post) {
            std::vector<Shared<LightProfile>> profiles;
            Messages refused;
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.ies", "*.ldt"}, QDir::Files)) {
                if (stop.stop_requested()) {
                    return;
                }
                const Result<LuminaireFile> read = loadLuminaireIn(file.filePath().toStdString(), encoding);
                read ? static_cast<void>(profiles.emplace_back(read->profile))
                     : refused.push_back(read.error().message());
            }
            post([this, profiles, refused] {
                inFolder_ = profiles;
                refresh();
                document().notify({tr("Read %n profile(s).", nullptr, static_cast<int>(profiles.size())),
                                   translated(refused)});
            });
        });
}

void ProfileShelf::refresh()
{
    std::vector<Shared<LightProfile>> profiles = inFolder_;
    for (const Actor& actor : scene().actors) {
        if (const Light* light = actor.light();
            light != nullptr && light->profile && std::ranges::count(profiles, light->profile) == 0) {
            profiles.push_back(light->profile);
        }
    }
    std::erase_if(profiles, [this](const auto& own) {
        return !toQString(own->name).contains(filter_, Qt::CaseInsensitive);
    });
    if (std::exchange(shown_, profiles) != profiles) {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const Shared<LightProfile>& profile : shown_) {
            (new QListWidgetItem(thumbnailOf(*profile), toQString(profile->name), list_))
                ->setToolTip(plainToolTip(toQString(profile->name)));
        }
    }
    use_->setEnabled(list_->currentRow() >= 0);
    use_->setText(std::ranges::any_of(document().selectedActors(), &Actor::isLocalLight)
                      ? tr("Put it on the selected light")
                      : tr("Add a light with it"));
}

void ProfileShelf::useChosen()
{
    putProfileOn(document(), document().selection(), shown_.at(static_cast<std::size_t>(list_->currentRow())),
                 {});
}

} // namespace luxbench
