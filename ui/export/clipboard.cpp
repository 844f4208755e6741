#include "ui/export/clipboard.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QClipboard>

namespace luxbench {

T3dExport exportOf(const Document& document, ExportScope scope)
{
    return scope == ExportScope::Scene ? writeT3d(document.scene())
                                       : writeT3d(document.scene(), document.selection());
}

void copyForUnreal(Document& document, ExportScope scope)
{
    finishTyping();
    const T3dExport exported = exportOf(document, scope);
    if (exported.written.empty()) {
        document.notify({QCoreApplication::translate("Clipboard", "There is nothing to copy."),
                         translated(exported.notes), true});
        return;
    }
    QApplication::clipboard()->setText(toQString(exported.text));
    document.notify({QCoreApplication::translate(
                         "Clipboard", "Copied %1 for Unreal %2. Press Ctrl+V in its level viewport.")
                         .arg(describeActors(document.scene(), exported.written),
                              toQString(document.scene().engine().name)),
                     translated(exported.notes)});
}

QString describeActors(const Scene& scene, const ActorIds& ids)
{
    int lights = 0;
    int volumes = 0;
    int atmospheres = 0;
    for (const ActorId id : ids) {
        const Actor& actor = *scene.find(id);
        ++(actor.light() != nullptr ? lights : actor.volume() != nullptr ? volumes : atmospheres);
    }
    QStringList parts;
    if (lights > 0 || ids.empty()) {
        parts << QCoreApplication::translate("Clipboard", "%n light(s)", nullptr, lights);
    }
    if (volumes > 0) {
        parts << QCoreApplication::translate("Clipboard", "%n volume(s)", nullptr, volumes);
    }
    if (atmospheres > 0) {
        parts << QCoreApplication::translate("Clipboard", "%n atmosphere(s)", nullptr, atmospheres);
    }
    return parts.join(", ");
}

} // namespace luxbench
