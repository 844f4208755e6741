#include "ui/shell/menus.h"

#include "core/scene/edits.h"
#include "core/scene/exposure_stack.h"
#include "ui/export/clipboard.h"
#include "ui/outliner/outliner.h"
#include "ui/shell/file_controller.h"
#include "ui/viewport/viewport_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>

namespace luxbench {
namespace {

QAction* addItem(QMenu& menu, const QString& text, const QKeySequence& keys, std::function<void()> act)
{
    return menu.addAction(text, keys, &menu, [act = std::move(act)] {
        finishTyping();
        act();
    });
}

} // namespace

void pasteFromUnreal(FileController& files)
{
    const QMimeData empty;
    const QMimeData* data = QApplication::clipboard()->mimeData();
    files.receive(data != nullptr ? *data : empty, Menus::tr("the clipboard"));
}

// The actions outlive this object, so each lambda takes a copy of it.

void Menus::addAll() const
{
    QMenuBar& bar = *window.menuBar();
    addFileMenu(*bar.addMenu(tr("&File")));
    QMenu& edit = *bar.addMenu(tr("&Edit"));
    addHistoryItems(edit);
    edit.addSeparator();
    addSelectionItems(edit);
    addAddMenu(*bar.addMenu(tr("&Add")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addHelpMenu(*bar.addMenu(tr("Hel&p")));
}

void Menus::addFileMenu(QMenu& menu) const
{
    addItem(menu, tr("&New"), QKeySequence::New, [*this] { files.startEmpty(); });
    addItem(menu, tr("&Open…"), QKeySequence::Open, [*this] { files.chooseAndOpen(); });
    addItem(menu, tr("Open the e&xample"), {}, [*this] { files.openExample(); });
    menu.addSeparator();
    addItem(menu, tr("&Save"), QKeySequence::Save, [*this] { files.save(); });
    addItem(menu, tr("Save &as…"), QKeySequence("Ctrl+Shift+S"), [*this] { files.saveAs(); });
    addItem(menu, tr("&Export T3D…"), QKeySequence("Ctrl+E"), [*this] { files.exportT3d(); });
    menu.addSeparator();
    addItem(menu, tr("&Quit"), QKeySequence("Ctrl+Q"), [*this] { window.close(); });
}

void Menus::addHistoryItems(QMenu& menu) const
{
    QAction* undo = addItem(menu, {}, QKeySequence::Undo, [*this] { document.undo(); });
    QAction* redo = addItem(menu, {}, {}, [*this] { document.redo(); });
    redo->setShortcuts({QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")});
    QObject::connect(&document, &Document::changed, &menu, [*this, undo, redo] {
        const auto show = [](QAction* action, const QString& pattern, const std::string* step) {
            action->setEnabled(step != nullptr);
            action->setText(pattern.arg(step != nullptr ? toQString(*step) : QString()).trimmed());
        };
        show(undo, tr("&Undo %1"), document.history().undoLabel());
        show(redo, tr("&Redo %1"), document.history().redoLabel());
    });
}

void Menus::addSelectionItems(QMenu& menu) const
{
    addItem(menu, tr("&Paste from Unreal"), QKeySequence::Paste, [*this] { pasteFromUnreal(files); });
    addItem(menu, tr("Copy the scene for Unreal"), QKeySequence("Ctrl+Shift+C"),
            [*this] { copyForUnreal(document, ExportScope::Scene); });
    const QList<QAction*> needSelection{
        addItem(menu, tr("&Copy the selection for Unreal"), QKeySequence::Copy,
                [*this] { copyForUnreal(document, ExportScope::Selection); }),
        menu.addSeparator(),
        addItem(menu, tr("&Duplicate"), QKeySequence("Ctrl+D"),
                [*this] {
                    document.edit(tr("Duplicate"), [](Scene& scene, ActorIds& selection) {
                        selection = duplicateActors(scene, selection, {50.0, 50.0, 0.0});
                    });
                }),
        addItem(menu, tr("Re&name"), Qt::Key_F2, [*this] { outliner.renameSelected(); }),
        addItem(menu, tr("De&lete"), QKeySequence::Delete, [*this] {
            document.edit(tr("Delete"), [](Scene& scene, ActorIds& selection) { scene.remove(selection); });
        })};
    QObject::connect(&document, &Document::changed, &menu, [*this, needSelection] {
        for (QAction* action : needSelection) {
            action->setEnabled(!document.selection().empty());
        }
    });
    menu.addSeparator();
    addItem(menu, tr("Select &all"), QKeySequence::SelectAll,
            [*this] { document.select(document.scene().ids()); });
    addItem(menu, tr("Select none"), Qt::Key_Escape, [*this] {
        viewport.view().isPlacing() ? viewport.view().setPlacing(std::nullopt) : document.select({});
    });
}

void Menus::addAddMenu(QMenu& menu) const
{
    menu.addActions(viewport.placeActions());
    menu.addSeparator();
    for (const ActorKind kind : {ActorKind::SkyAtmosphere, ActorKind::PostProcessVolume}) {
        const QString name = toQString(classOf(kind).displayName);
        addItem(menu, name, {}, [*this, kind, name] {
            // An atmosphere's own position is its planet's surface, which belongs at the origin.
            document.edit(tr("Add %1").arg(name), [kind](Scene& scene, ActorIds& selection) {
                selection = {placeActor(
                    scene, kind, kind == ActorKind::SkyAtmosphere ? Vec3::Zero() : viewpointOf(scene))};
            });
        })->setIcon(theme::iconOf(kind));
    }
}

void Menus::addViewMenu(QMenu& menu) const
{
    addItem(menu, tr("&Plan"), QKeySequence("Alt+J"), [*this] { viewport.setViewKind(ViewKind::Plan); });
    addItem(menu, tr("&Front"), QKeySequence("Alt+H"), [*this] { viewport.setViewKind(ViewKind::Front); });
    addItem(menu, tr("&Side"), QKeySequence("Alt+K"), [*this] { viewport.setViewKind(ViewKind::Side); });
    menu.addSeparator();
    addItem(menu, tr("Frame the selection"), Qt::Key_F, [*this] { viewport.view().frameSelection(); });
    addItem(menu, tr("Frame everything"), Qt::Key_Home, [*this] { viewport.view().frameAll(); });
}

void Menus::addHelpMenu(QMenu& menu) const
{
    addItem(menu, tr("&About Luxbench"), {}, [*this] {
        QMessageBox::about(
            &window, tr("About Luxbench"),
            tr("Luxbench %1 works out what Unreal Engine will do with your lights and exposure.\n\n"
               "Its paste format follows real editor output, but has not been tried in a running editor.\n\n"
               "Free software under the GNU GPL, version 3, with no warranty. Not affiliated with Epic Games.")
                .arg(QApplication::applicationVersion()));
    });
    addItem(menu, tr("About &Qt"), {}, [] { QApplication::aboutQt(); });
}

} // namespace luxbench
