#include "ui/common/lamp_drop.h"

#include "core/advice/presets/preset_library.h"
#include "core/advice/presets/preset_use.h"
#include "ui/widgets/labels.h"

#include <QMimeData>

namespace luxbench {
namespace {

constexpr const char* lampMimeType = "application/x-luxbench-presets+json";

} // namespace

QMimeData* mimeDataOf(const Preset& lamp)
{
    auto* data = new QMimeData;
    data->setData(lampMimeType, QByteArray::fromStdString(writePresets({lamp})));
    return data;
}

bool holdsLampPreset(const QMimeData& data)
{
    return data.hasFormat(lampMimeType);
}

void dropLampPreset(Document& document, const QMimeData& data, const Vec3& location)
{
    const Result<PresetLibrary> library = readPresets(data.data(lampMimeType).toStdString());
    if (library && !library->presets.empty()) {
        usePreset(document, library->presets.front(), location);
    }
}

void usePreset(Document& document, const Preset& preset, const Vec3& location)
{
    const Result<Answer> answer = applyPreset(document.scene(), preset, document.selection(), location);
    const QString name = translated(nameOf(preset));
    if (!answer) {
        document.notify({name + ": " + translated(answer.error().message()), {}, true});
        return;
    }
    document.edit(name, [&](Scene& scene, ActorIds& selection) {
        scene = answer->proposal.scene;
        if (preset.kind == PresetKind::Lamp) {
            selection = {scene.actors.back().id};
        }
    });
}

} // namespace luxbench
