#include "core/project/replaced_input.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/formats/t3d/t3d_losses.h"
#include "core/project/open_scene.h"
#include "core/scene/properties/value_limits.h"

#include <fmt/format.h>

namespace luxbench {
namespace {

std::optional<SceneFormat> sceneFormatOf(std::string_view bytes, const std::string& path,
                                         const std::string& encoding)
{
    const Result<OpenedScene> opened =
        openSceneBytes(std::string(bytes), path, {.usesBackdrop = true, .encoding = encoding});
    return opened ? std::optional(opened->format) : std::nullopt;
}

Messages lostToLimits(Result<Scene> scene)
{
    if (!scene || bringWithinLimits(*scene).empty()) {
        return {};
    }
    return {translatable("core", "The new file lacks the numbers that were out of range.")};
}

std::string freeBackupPath(const std::string& path)
{
    std::string backup = path + ".bak";
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(toPath(backup), ignored));
         ++number) {
        backup = fmt::format("{}.{}.bak", path, number);
    }
    return backup;
}

} // namespace

Messages lostFromSceneFile(std::string_view oldBytes, std::string_view newBytes, const std::string& path,
                           const std::string& encoding)
{
    const std::optional<SceneFormat> format = sceneFormatOf(oldBytes, path, encoding);
    if (!format || format != sceneFormatOf(newBytes, path, {})) {
        return {translatable("core", "The new file is no longer the scene that was read from it.")};
    }
    if (format == SceneFormat::Gltf) {
        return {translatable("core", "The new file lacks any textures, colours of materials, animation and "
                                     "groups that the model had.")};
    }
    Messages assumptions;
    const std::string text = decodeTextIn(oldBytes, encoding, assumptions).value_or("");
    Messages losses = format == SceneFormat::FixtureTable ? lostFromFixtureTable(text)
                      : format == SceneFormat::Project    ? lostToLimits(readProjectWithBackdrop(text))
                                                          : lostFromT3d(text, newBytes);
    if (format == SceneFormat::T3d) {
        append(losses,
               lostToLimits(readT3d(text, {}).map([](LoadedScene read) { return std::move(read.scene); })));
    }
    if (!assumptions.empty()) {
        losses.push_back(translatable(
            "core", "The new file lacks the right letters, if the encoding was not the one assumed."));
    }
    return losses;
}

Result<Messages> writeKeepingOld(const std::string& path, std::string_view oldBytes, const Messages& losses,
                                 const std::function<Result<Messages>()>& write)
{
    if (losses.empty()) {
        return write();
    }
    const std::string backup = freeBackupPath(path);
    Result<Messages> notes = writeFileAtomically(backup, oldBytes).and_then(write);
    if (!notes) {
        std::error_code ignored;
        std::filesystem::remove(toPath(backup), ignored);
        return notes;
    }
    append(*notes, losses);
    notes->push_back(translatable("core", "The old file is kept as %1.").arg(backup));
    return notes;
}

} // namespace luxbench
