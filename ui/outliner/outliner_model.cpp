#include "ui/outliner/outliner_model.h"

#include "core/advice/readouts/intensity_readout.h"
#include "core/advice/readouts/light_notes.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <algorithm>

namespace luxbench {

OutlinerModel::OutlinerModel(Document& document) : document_(document), scene_(document.snapshot()) {}

void OutlinerModel::refresh()
{
    if (scene_ == document_.snapshot()) {
        return;
    }
    if (!std::ranges::equal(scene_->actors, document_.scene().actors, {}, &Actor::id, &Actor::id)) {
        beginResetModel();
        scene_ = document_.snapshot();
        endResetModel();
        return;
    }
    // Only the rows that differ, or a sorted list of thousands would sort again on every move of a drag.
    const std::shared_ptr<const Scene> old = std::exchange(scene_, document_.snapshot());
    std::optional<int> first;
    int last = 0;
    for (int row = 0; row < rowCount({}); ++row) {
        if (old->project != scene_->project || actorAt(row) != old->actors[static_cast<std::size_t>(row)]) {
            first = first.value_or(row);
            last = row;
        }
    }
    if (first) {
        Q_EMIT dataChanged(index(*first, 0), index(last, ColumnCount - 1));
    }
}

int OutlinerModel::rowOf(ActorId id) const
{
    return static_cast<int>(scene_->find(id) - scene_->actors.data());
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(scene_->actors.size());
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
    const std::vector<LightNote> notes = notesOn(actor, scene_->engine());
    const Actor* parent = scene_->find(actor.parent);
    return !notes.empty()      ? translated(notes.front().tag)
           : parent != nullptr ? tr("on %1").arg(toQString(parent->label))
                               : QString();
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    const Actor& actor = actorAt(index.row());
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
        for (const LightNote& note : notesOn(actor, scene_->engine())) {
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
            scene.find(id)->label = label.toStdString();
        });
    }
    return !label.isEmpty();
}

} // namespace luxbench
