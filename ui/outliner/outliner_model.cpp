#include "ui/outliner/outliner_model.h"

#include "core/advice/readouts/intensity_readout.h"
#include "core/advice/readouts/light_notes.h"
#include "core/engine/units.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/lighting.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <algorithm>

namespace luxbench {

OutlinerModel::OutlinerModel(Document& document)
    : document_(document), scene_(document.stored()), ids_(allIdsOf(*scene_))
{
}

void OutlinerModel::refresh()
{
    const std::shared_ptr<const Scene>& now = document_.stored();
    if (scene_ == now) {
        return;
    }
    const bool isSameBackdrop = scene_->backdrop == now->backdrop;
    const bool hasSameActors = scene_->takenInstances == now->takenInstances &&
                               std::ranges::equal(scene_->actors, now->actors, {}, &Actor::id, &Actor::id);
    if (!isSameBackdrop || (!hasSameActors && allIdsOf(*now) != ids_)) {
        beginResetModel();
        scene_ = now;
        ids_ = allIdsOf(*scene_);
        endResetModel();
        return;
    }
    // Only the rows that differ, or a sorted list of thousands would sort again on every move of a drag.
    const std::shared_ptr<const Scene> old = std::exchange(scene_, now);
    int first = rowCount({});
    int last = -1;
    for (const auto& [one, other] :
         {std::pair(old.get(), scene_.get()), std::pair(scene_.get(), old.get())}) {
        for (const Actor& actor : one->actors) {
            if (const Actor* same = other->find(actor.id);
                old->project != scene_->project || same == nullptr || (one == old.get() && *same != actor)) {
                first = std::min(first, rowOf(actor.id));
                last = std::max(last, rowOf(actor.id));
            }
        }
    }
    if (first <= last) {
        Q_EMIT dataChanged(index(first, 0), index(last, ColumnCount - 1));
    }
}

int OutlinerModel::rowOf(ActorId id) const
{
    return static_cast<int>(std::ranges::lower_bound(ids_, id) - ids_.begin());
}

Actor OutlinerModel::actorAt(int row) const
{
    const Actor* actor = scene_->find(idAt(row));
    return actor != nullptr ? *actor : scene_->backdrop->actorOf(*scene_->backdrop->find(idAt(row)));
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int OutlinerModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString OutlinerModel::intensityOf(const Actor& actor) const
{
    const Light* light = actor.light();
    if (light == nullptr || !isBrightnessKnown(actor)) {
        return light == nullptr ? "" : "?";
    }
    if (!knownCandelas(actor, scene_->engine())) {
        return readable(light->intensity) + (light->kind == LightKind::Directional ? " lx" : "");
    }
    const Light shown =
        convertedTo(*light, scene_->project.usableDefaultUnit(), scene_->engine()).value_or(*light);
    return shown.unit == IntensityUnit::Unitless ? readable(shown.intensity) + " u"
                                                 : toQString(formatIntensity(shown.intensity, shown.unit));
}

QString OutlinerModel::textOf(const Actor& actor, int column) const
{
    if (column != NoteColumn) {
        return column == LabelColumn ? toQString(actor.label) : intensityOf(actor);
    }
    if (const Volume* volume = actor.volume()) {
        return !volume->isEnabled ? tr("switched off") : volume->isUnbound ? tr("unbound") : tr("bounded");
    }
    const std::vector<LightNote> notes = notesInScene(*scene_, actor);
    const std::string* parent = findLabel(*scene_, actor.parent);
    return !notes.empty()      ? translated(notes.front().tag)
           : parent != nullptr ? tr("on %1").arg(toQString(*parent))
                               : QString();
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    const Actor actor = actorAt(index.row());
    const int column = index.column();
    switch (role) {
    case sortRole:
        return column == IntensityColumn
                   ? QVariant(knownCandelas(actor, scene_->engine()).value_or(Candelas(-1.0)).value())
                   : textOf(actor, column);
    case searchRole:
        return QStringList{toQString(actor.label), toQString(actor.folder),
                           toQString(classOf(actor.kind()).displayName), textOf(actor, NoteColumn)}
            .join(' ');
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textOf(actor, column);
    case Qt::DecorationRole:
        return column == LabelColumn ? theme::iconOf(actor.kind()) : QVariant();
    case Qt::ForegroundRole:
        return column != NoteColumn ? theme::text : actor.light() != nullptr ? theme::accent : theme::muted;
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == IntensityColumn ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    case Qt::ToolTipRole: {
        QStringList lines{toQString(actor.folder.empty() ? actor.label : actor.folder + "/" + actor.label)};
        for (const LightNote& note : notesInScene(*scene_, actor)) {
            lines << translated(note.sentence);
        }
        return plainToolTip(lines.join('\n'));
    }
    default:
        return {};
    }
}

QVariant OutlinerModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && section == IntensityColumn) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole ? QStringList{tr("Outliner"), tr("Intensity"), tr("Note")}.at(section)
                                   : QVariant();
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == LabelColumn);
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int)
{
    const QString label = value.toString().trimmed();
    if (!label.isEmpty()) {
        document_.edit(tr("Rename"), [&, id = idAt(index.row())](Scene& scene) {
            liftInstances(scene, {id});
            scene.find(id)->label = label.toStdString();
        });
    }
    return !label.isEmpty();
}

} // namespace luxbench
