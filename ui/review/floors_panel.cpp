#include "ui/review/floors_panel.h"

#include "core/advice/placing/fill_light.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace luxbench {

FloorsPanel::FloorsPanel(Document& document)
    : DocumentPanel(document), list_(new QTreeWidget), summary_(makeParagraph(Tone::Strong)),
      fill_(new Suggestion(tr("Fill light"), tr("Add a light here"), Qt::Vertical)), caveat_(makeFootnote())
{
    list_->setObjectName("Places");
    list_->setAccessibleName(tr("Dark and blown-out places"));
    list_->setHeaderLabels({tr("Place"), tr("Storey"), tr("Light")});
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    summary_->setObjectName("floorSummary");
    fill_->offer({});
    QWidget* side = scrolling(boxed(column({summary_, fill_, caveat_, Stretch()}, 8)));
    side->setFixedWidth(280);
    setLayout(row({{list_, 1}, side}, 12, panelMargins));

    const auto go = [this] {
        showChosen();
        if (const FloorItem* item = chosen()) {
            this->document().requestPlace(item->region.at, item->region.bounds);
        }
    };
    connect(list_, &QTreeWidget::currentItemChanged, this, go);
    connect(list_, &QTreeWidget::itemClicked, this, go);
    connect(fill_, &Suggestion::applied, this, &FloorsPanel::addLight);
    job_.showWhenSlow(tr("Measuring the floors"), [this] { summary_->setText(tr("It was stopped.")); });
}

void FloorsPanel::refresh()
{
    // Going to another storey moves the work plane, which changes nothing here.
    const std::shared_ptr<const Scene> last = std::exchange(requested_, document().stored());
    if (last && last->actors == requested_->actors && last->project == requested_->project &&
        haveSameLights(*last, *requested_)) {
        return;
    }
    summary_->setText(tr("Measuring the floors…"));
    job_.start([this, scene = requested_](const std::stop_token& stop, const Job::Post& post) {
        const LightField field = lightFieldOf(*scene);
        if (const auto floors = lightOnFloors(*scene, field, {.stop = stop})) {
            post([this, floors = *floors, caveat = darknessCaveat(*scene, field)] {
                showFloors(floors, caveat);
            });
        }
    });
}

void FloorsPanel::hideEvent(QHideEvent*)
{
    if (!job_.isSettled()) {
        job_.cancel();
        requested_.reset();
    }
}

void FloorsPanel::showFloors(const std::vector<FloorLight>& floors, const Message& caveat)
{
    const QSignalBlocker quiet(list_);
    list_->clear();
    items_.clear();
    double area = 0.0;
    double darkArea = 0.0;
    for (const FloorLight& floor : floors) {
        area += floor.storey.squareMetres;
        for (const FloorItem& item : itemsOn(floor)) {
            darkArea += item.kind == FloorItem::Kind::Dark ? item.region.squareMetres : 0.0;
            items_.push_back(item);
            new QTreeWidgetItem(list_, {translated(item.title), QString::number(&floor - floors.data() + 1),
                                        translated(item.figures)});
        }
    }
    list_->setColumnHidden(1, floors.size() < 2);
    summary_->setText(floors.empty() ? tr("No floor that can be walked was found.")
                      : items_.empty()
                          ? tr("All %1 m² of floor show well at their exposure.").arg(readable(area))
                          : tr("%1 of %2 m² of floor look black. Click a place to go there.")
                                .arg(readable(darkArea), readable(area)));
    showText(caveat_, translated(Messages{missingFloorsCaveat(scene()), darkArea > 0.0 ? caveat : Message()})
                          .join(' ')
                          .trimmed());
    showChosen();
}

const FloorItem* FloorsPanel::chosen() const
{
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    return row < 0 ? nullptr : &items_.at(static_cast<std::size_t>(row));
}

void FloorsPanel::showChosen()
{
    const FloorItem* item = chosen();
    fill_->offer(item != nullptr && item->kind == FloorItem::Kind::Dark
                     ? translated(proposeFillLight(scene(), item->region).sentence)
                     : QString());
}

void FloorsPanel::addLight()
{
    const Answer answer = proposeFillLight(scene(), chosen()->region);
    fill_->offer({});
    document().edit(tr("Add a light"), [&answer](Scene& scene, ActorIds& selection) {
        scene = answer.proposal.scene;
        selection = {scene.actors.back().id};
    });
}

} // namespace luxbench
