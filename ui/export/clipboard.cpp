#include "ui/export/clipboard.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QClipboard>

#include <algorithm>

namespace luxbench {

T3dExport exportOf(const Document& document, ExportScope scope)
{
    return scope == ExportScope::Scene ? writeT3d(document.scene())
                                       : writeT3d(document.scene(), document.selection());
}

void copyForUnreal(Document& document, ExportScope scope)
{
    finishTyping();
    copyOutput(document, exportOf(document, scope), outputFormats().front());
}

void copyOutput(Document& document, const Result<Output>& output, const OutputFormat& format)
{
    if (!output || output->written.empty()) {
        document.notify({QCoreApplication::translate("Clipboard", "There is nothing to copy."),
                         translated(output ? output->notes : Messages{output.error().message()}), true});
        return;
    }
    QApplication::clipboard()->setText(toQString(output->text));
    document.notify({QCoreApplication::translate("Clipboard", "Copied %1")
                         .arg(describeOutput(document.scene(), *output, format)),
                     translated(output->notes)});
}

QString describeOutput(const Scene& scene, const Output& output, const OutputFormat& format)
{
    const QString actors = describeActors(scene, output.written);
    return format.isForEditor ? QCoreApplication::translate("Clipboard", "%1 for Unreal %2. %3")
                                    .arg(actors, toQString(scene.engine().name), translated(format.howToUse))
                              : QString("%1. %2").arg(actors, translated(format.howToUse));
}

QString describeActors(const Scene& scene, const ActorIds& ids)
{
    const auto count = [&](auto test) {
        const Actor instance{.body = Shape()};
        return static_cast<int>(std::ranges::count_if(ids, [&](ActorId id) {
            const Actor* actor = scene.find(id);
            return test(actor != nullptr ? *actor : instance);
        }));
    };
    QStringList parts;
    if (const int lights = count([](const Actor& actor) { return actor.light() != nullptr; });
        lights > 0 || ids.empty()) {
        parts << QCoreApplication::translate("Clipboard", "%n light(s)", nullptr, lights);
    }
    if (const int volumes = count([](const Actor& actor) { return actor.volume() != nullptr; })) {
        parts << QCoreApplication::translate("Clipboard", "%n volume(s)", nullptr, volumes);
    }
    if (const int atmospheres =
            count([](const Actor& actor) { return actor.kind() == ActorKind::SkyAtmosphere; })) {
        parts << QCoreApplication::translate("Clipboard", "%n atmosphere(s)", nullptr, atmospheres);
    }
    if (const int cameras = count([](const Actor& actor) { return actor.camera() != nullptr; })) {
        parts << QCoreApplication::translate("Clipboard", "%n camera(s)", nullptr, cameras);
    }
    if (const int shapes = count([](const Actor& actor) { return actor.shape() != nullptr; })) {
        parts << QCoreApplication::translate("Clipboard", "%n shape(s)", nullptr, shapes);
    }
    if (const int rooms = count([](const Actor& actor) { return actor.room() != nullptr; })) {
        parts << QCoreApplication::translate("Clipboard", "%n room(s)", nullptr, rooms);
    }
    if (const int meters = count([](const Actor& actor) { return actor.meter() != nullptr; })) {
        parts << QCoreApplication::translate("Clipboard", "%n meter(s)", nullptr, meters);
    }
    return parts.join(", ");
}

} // namespace luxbench
