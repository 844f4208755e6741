#include "ui/details/attachment_editor.h"

#include "core/base/text.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/edits/attachment.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <algorithm>

namespace luxbench {
namespace {

/// A level has thousands of actors, so they are listed only when the list opens.
class LateChooser : public Chooser {
public:
    LateChooser(const QString& name, std::function<void()> fill) : Chooser(name), fill_(std::move(fill)) {}

    void showPopup() override
    {
        fill_();
        Chooser::showPopup();
    }

private:
    std::function<void()> fill_;
};

} // namespace

AttachmentEditor::AttachmentEditor(Document& document)
    : DocumentPanel(document), parent_(new LateChooser(tr("Attached to"), [this] { listParents(true); }))
{
    QLabel* label = makeLabel(tr("Parent"));
    label->setFixedWidth(54);
    parent_->setMinimumWidth(60);
    parent_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    parent_->setPlaceholderText(tr("Multiple Values"));
    setToolTip(
        plainToolTip(tr("It moves and turns with its parent. Location and Rotation stay world values.")));
    setLayout(row({label, {parent_, 1}}, 2, {0, 0, 35, 0}));
    connect(parent_, &Chooser::activated, this, [this, &document] {
        const auto parent = static_cast<ActorId>(parent_->currentData().toInt());
        Result<void> done;
        document.edit(tr("Attach"),
                      [&](Scene& scene, ActorIds& selection) { done = attach(scene, selection, parent); });
        if (!done) {
            document.notify({translated(done.error().cause) + ".", {}, true});
        }
    });
}

void AttachmentEditor::refresh()
{
    listParents(false);
}

void AttachmentEditor::listParents(bool includesCandidates)
{
    const std::vector<const Actor*> actors = document().selectedActors();
    if (actors.empty()) {
        return;
    }
    const ActorId current = actors.front()->parent;
    QList<std::pair<QString, int>> items{{tr("None"), 0}};
    for (const Actor& actor : scene().actors) {
        if (actor.id == current ||
            (includesCandidates && !descendsFrom(scene(), actor.id, actors.front()->id))) {
            items.emplace_back(toQString(excerpt(actor.label)), static_cast<int>(actor.id));
        }
    }
    if (includesCandidates) {
        forEachInstance(scene(), [&items](const Instance& instance) {
            items.emplace_back(toQString(excerpt(instance.label)), static_cast<int>(instance.id));
        });
    }
    const bool agree =
        std::ranges::all_of(actors, [current](const Actor* actor) { return actor->parent == current; });
    parent_->showItems(items, agree ? static_cast<int>(current) : -1);
}

} // namespace luxbench
