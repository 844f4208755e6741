#include "ui/details/openings_editor.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/number_field.h"

#include <QGridLayout>

namespace luxbench {
namespace {

constexpr std::array<Centimetres Opening::*, 4> lengthMembers{&Opening::offset, &Opening::width,
                                                              &Opening::sill, &Opening::height};

QStringList lengthNames()
{
    return {OpeningsEditor::tr("Offset"), OpeningsEditor::tr("Width"), OpeningsEditor::tr("Sill"),
            OpeningsEditor::tr("Height")};
}

} // namespace

OpeningsEditor::OpeningsEditor(Document& document) : DocumentPanel(document), table_(new QGridLayout)
{
    table_->setSpacing(3);
    for (const QString& name : QStringList{tr("Wall")} + lengthNames()) {
        const int place = static_cast<int>(headings_.size());
        table_->addWidget(headings_.emplace_back(makeLabel(name, Tone::Muted)), 0, place);
    }
    QPushButton* door = makeButton(tr("Add a door"));
    QPushButton* window = makeButton(tr("Add a window"));
    setToolTip(plainToolTip(tr(
        "In centimetres. The offset is from the middle of the wall, and the sill is the height of the lower edge. Drag an opening's handle in the plan to move it.")));
    setLayout(column({table_, row({door, window, Stretch()})}, 6));
    connect(door, &QPushButton::clicked, this, [this] { addOpening(OpeningKind::Door); });
    connect(window, &QPushButton::clicked, this, [this] { addOpening(OpeningKind::Window); });
}

const Room* OpeningsEditor::room() const
{
    const ActorIds& selection = document().selection();
    return selection.size() == 1 ? scene().find(selection.front())->room() : nullptr;
}

void OpeningsEditor::change(const std::function<void(std::vector<Opening>&)>& how, Gesture gesture)
{
    if (room() != nullptr) {
        document().edit(
            tr("Openings"),
            [&how](Scene& scene, ActorIds& selection) {
                how(scene.find(selection.front())->room()->openings);
            },
            gesture);
    }
}

void OpeningsEditor::addOpening(OpeningKind kind)
{
    change([kind](std::vector<Opening>& openings) {
        // On the next wall round, so that it does not hide behind the last one.
        const auto wall = static_cast<Wall>(openings.size() % 4);
        openings.emplace_back(usualOpening(kind)).wall = wall;
    });
}

void OpeningsEditor::addRow()
{
    const std::size_t index = rows_.size();
    const int line = static_cast<int>(index) + 1;
    const auto edit = [this, index](const std::function<void(Opening&)>& how, Gesture gesture) {
        change(
            [&](std::vector<Opening>& openings) {
                if (index < openings.size()) {
                    how(openings[index]);
                }
            },
            gesture);
    };
    auto* wall = new Chooser(tr("Opening %1 wall").arg(line));
    QToolButton* remove = makeIconButton("close", tr("Remove opening %1").arg(line));
    Row& added = rows_.emplace_back(Row{wall, {}, remove});
    table_->addWidget(wall, line, 0);
    for (std::size_t place = 0; place < lengthMembers.size(); ++place) {
        const QString name =
            tr("Opening %1 %2").arg(line).arg(lengthNames().at(static_cast<qsizetype>(place)));
        NumberField* field = added.lengths.at(place) =
            new NumberField(name, {}, place == 0 ? Range() : Range{.least = 0.0});
        field->setScrubStep(1.0);
        field->setMinimumWidth(40);
        table_->addWidget(field, line, static_cast<int>(place) + 1);
        connect(field, &NumberField::edited, this, [edit, place](double length, Gesture gesture) {
            edit([&](Opening& opening) { opening.*lengthMembers.at(place) = Centimetres(length); }, gesture);
        });
    }
    table_->addWidget(remove, line, 5);
    connect(wall, &Chooser::activated, this, [edit](int chosen) {
        edit([chosen](Opening& opening) { opening.wall = static_cast<Wall>(chosen); }, noGesture);
    });
    connect(remove, &QToolButton::clicked, this, [this, line] {
        change([line](std::vector<Opening>& openings) { openings.erase(openings.begin() + line - 1); });
    });
}

void OpeningsEditor::refresh()
{
    const std::span<const Opening> openings =
        room() != nullptr ? room()->openings : std::span<const Opening>();
    while (rows_.size() < openings.size()) {
        addRow();
    }
    for (QWidget* heading : headings_) {
        heading->setHidden(openings.empty());
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& shown = rows_[index];
        const bool isUsed = index < openings.size();
        const Opening opening = isUsed ? openings[index] : Opening();
        shown.wall->showItems({{"+X", 0}, {"+Y", 1}, {"−X", 2}, {"−Y", 3}}, static_cast<int>(opening.wall));
        shown.wall->setVisible(isUsed);
        shown.remove->setVisible(isUsed);
        for (std::size_t place = 0; place < lengthMembers.size(); ++place) {
            shown.lengths.at(place)->showValue((opening.*lengthMembers.at(place)).value());
            shown.lengths.at(place)->setVisible(isUsed);
        }
    }
}

} // namespace luxbench
