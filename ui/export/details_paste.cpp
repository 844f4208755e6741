#include "ui/export/details_paste.h"

#include "core/advice/placing/lamps.h"
#include "core/formats/details/details_copy.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>

namespace luxbench {

bool pasteDetailsCopy(Document& document, const QString& text)
{
    const std::string json = QString(text).remove(QChar::ByteOrderMark).toStdString();
    if (!isTaggedJson(json)) {
        return false;
    }
    Scene pasted = document.scene();
    const Result<TaggedPaste> paste =
        pasteTagged(json, pasted, document.selection(), defaultLampLocation(pasted));
    if (!paste) {
        document.notify(
            {QCoreApplication::translate("Clipboard", "Nothing was pasted. The scene is unchanged."),
             {translated(paste.error().message())},
             true});
        return true;
    }
    std::vector<std::string> labels;
    for (const ActorId id : paste->actors) {
        labels.push_back(pasted.find(id)->label);
    }
    document.edit(QCoreApplication::translate("Clipboard", "Paste"), [&](Scene& scene, ActorIds& selection) {
        scene = std::move(pasted);
        selection = paste->actors;
    });
    const QString headline =
        paste->isNewActor
            ? QCoreApplication::translate("Clipboard",
                                          "Added %2 from its %1 category, over the middle of the work plane.")
            : QCoreApplication::translate("Clipboard", "Pasted the %1 category onto %2.");
    document.notify(
        {headline.arg(toQString(paste->category), translated(shortList(labels))),
         QStringList(QCoreApplication::translate(
             "Clipboard",
             "To send it back, choose File > Export with a preview, and the format Details category.")) +
             translated(paste->notes)});
    return true;
}

} // namespace luxbench
