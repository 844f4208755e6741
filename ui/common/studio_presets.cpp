#include "ui/common/studio_presets.h"

#include "core/advice/presets/preset_library.h"
#include "core/base/files.h"
#include "ui/widgets/labels.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace luxbench {
namespace {

struct Cache {
    std::optional<std::tuple<QString, QDateTime, qint64>> stamp;
    Result<std::vector<Preset>> presets;
};

Cache& cache()
{
    static Cache read;
    return read;
}

} // namespace

std::string studioPresetsPath()
{
    return (QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
            "/luxbench/presets.json")
        .toStdString();
}

Result<std::vector<Preset>> studioPresets()
{
    const QFileInfo file(toQString(studioPresetsPath()));
    const std::tuple stamp(file.filePath(), file.lastModified(), file.size());
    if (cache().stamp != stamp) {
        cache() = {stamp, loadPresetsIfAny(studioPresetsPath())};
    }
    return cache().presets;
}

Result<void> replaceStudioPresets(const std::vector<Preset>& presets)
{
    cache().stamp.reset();
    QDir().mkpath(QFileInfo(toQString(studioPresetsPath())).path());
    return writeFileAtomically(studioPresetsPath(), writePresets(presets));
}

std::vector<Preset> allPresets()
{
    std::vector<Preset> presets = studioPresets().value_or(std::vector<Preset>());
    presets.insert(presets.end(), stockPresets().presets.begin(), stockPresets().presets.end());
    return presets;
}

} // namespace luxbench
