#include "core/project/look_assets.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/grouped_notes.h"
#include "core/base/text.h"
#include "core/engine/sky.h"
#include "core/formats/assets/curve_asset.h"
#include "core/formats/assets/texture.h"
#include "core/project/level_assets.h"
#include "core/scene/kept_settings.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>

namespace luxbench {
namespace {

template <class Read>
auto readAssetOf(Actor& actor, const std::string& path, ProjectContent& content, GroupedNotes& notes,
                 const Read& read)
{
    auto found = content.follow(path, ".uasset").and_then([&read](const Asset& asset) {
        return read(asset.package, asset.package.find(0, asset.name));
    });
    if (!found) {
        notes.add(
            actor.label,
            translatable("core", "%1 was not read: %2.").arg(referencedName(path)).arg(found.error().cause));
    }
    return found ? Shared(std::move(*found)) : decltype(Shared(std::move(*found)))();
}

} // namespace

Messages addCubemapsAndCurves(Scene& scene, ProjectContent& content)
{
    GroupedNotes notes;
    for (Actor& actor : scene.actors) {
        const std::string curve = referencedPath(stringOf(keptSettingsOf(actor), "AutoExposureBiasCurve"));
        if (!curve.empty()) {
            setBiasCurve(actor, readAssetOf(actor, curve, content, notes, readCurve));
        } else if (Light* sky = actor.light(); sky != nullptr && !capturesScene(*sky) &&
                                               !sky->cubemap.empty() && !usesStockCubemap(*sky)) {
            sky->skyPicture = readAssetOf(actor, sky->cubemap, content, notes, readCubemap);
        } else {
            continue;
        }
        keepAsRead(actor);
    }
    return notes.sentences();
}

std::set<std::string> unevaluatedInConfig(const UnrealProject& project)
{
    const auto hasLine = [](const std::string& file, std::initializer_list<std::string_view> parts) {
        const std::string text = readFile(file).and_then(decodeText).value_or("");
        return std::ranges::any_of(lines(text), [&parts](std::string_view line) {
            return !trimmed(line).starts_with(';') &&
                   std::ranges::any_of(parts, [line](std::string_view part) {
                       return line.find(part) != std::string_view::npos;
                   });
        });
    };
    std::set<std::string> names;
    if (constexpr std::string_view mobile = "TargetedHardwareClass=Mobile";
        hasLine(project.iniFile(), {mobile})) {
        names.emplace(mobile);
    }
    if (hasLine(project.folder + "/Config/DefaultDeviceProfiles.ini", {"EyeAdaptation", "Exposure"})) {
        names.emplace("DefaultDeviceProfiles.ini");
    }
    return names;
}

} // namespace luxbench
