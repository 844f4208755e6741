#include "core/project/input_formats.h"

#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/details/details_copy.h"
#include "core/formats/gltf/gltf.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/project/editor_inputs.h"
#include "core/project/project_link.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace luxbench {
namespace {

template <Result<LoadedScene> (*Read)(std::string_view, const ProjectSettings&)>
Result<LoadedScene> readUnderSettings(std::string_view text, InputContext& context)
{
    return context.findSettings().and_then(
        [text](const ProjectSettings& settings) { return Read(text, settings); });
}

Result<LoadedScene> readGltfFile(std::string_view bytes, InputContext& context)
{
    return context.findSettings().and_then(
        [&](const ProjectSettings& settings) { return readGltf(bytes, context.name, settings); });
}

/// It has settings of its own, which only a project that was asked for outranks.
Result<LoadedScene> readProjectFile(std::string_view text, InputContext& context)
{
    Result<Scene> scene = readProjectWithBackdrop(text);
    if (!scene) {
        return failure(scene);
    }
    const Result<FoundSettings> found =
        context.request.project
            ? findSettingsIn(context.content, scene->project, context.opened.notes, context.request.encoding)
            : FoundSettings{.settings = {scene->project, translatable("core", "the project file")}};
    if (!found) {
        return failure(found);
    }
    context.opened.found = {found->settings, false, false, found->dependsOnEncoding};
    scene->project = context.adjustedSettings();
    Messages notes = followProjectLink(*scene, context.name, context.request.project);
    return LoadedScene{std::move(*scene), std::move(notes)};
}

} // namespace

Result<ProjectSettings> InputContext::findSettings()
{
    Result<FoundSettings> search =
        request.keepsAssumed ? FoundSettings{.settings = {request.assumed, {}}}
                             : findSettingsIn(content, request.assumed, opened.notes, request.encoding);
    return std::move(search).map([this](FoundSettings found) {
        opened.found = std::move(found);
        return adjustedSettings();
    });
}

ProjectSettings InputContext::adjustedSettings() const
{
    const ProjectSettings& found = opened.found.settings.project;
    return request.adjust ? request.adjust(found) : found;
}

std::span<const InputFormat> inputFormats()
{
    using Content = std::string_view;
    using Name = const std::string&;
    static const std::vector<InputFormat> formats{
        {SceneFormat::Level,
         "Unreal level",
         {".uproject", ".umap", ".uasset"},
         false,
         [](Content bytes, Name name) { return looksLikePackage(bytes) || isUnrealFile(name); },
         readPackageFile},
        {SceneFormat::Gltf,
         "glTF",
         {".gltf", ".glb"},
         false,
         [](Content bytes, Name) { return looksLikeGltf(bytes); },
         readGltfFile},
        {SceneFormat::T3d,
         "Details copy",
         {".json"},
         true,
         [](Content text, Name) { return isDetailsCopy(text); },
         readUnderSettings<readDetailsCopy>},
        {SceneFormat::Project,
         "Luxbench project",
         {".luxbench"},
         true,
         [](Content text, Name) { return trimmed(text).starts_with('{'); },
         readProjectFile},
        {SceneFormat::FixtureTable,
         "CSV",
         {".csv", ".tsv"},
         true,
         isFixtureTable,
         readUnderSettings<readFixtureTable>},
        {SceneFormat::T3d,
         "T3D",
         {".t3d", ".txt"},
         true,
         [](Content text, Name name) { return extensionOf(name) == ".t3d" || hasT3dBlock(text); },
         readEditorText}};
    return formats;
}

std::string inputPatterns()
{
    std::vector<std::string> patterns;
    for (const InputFormat& format : inputFormats()) {
        for (const std::string_view extension : format.extensions) {
            std::string pattern = "*" + std::string(extension);
            patterns.push_back(pattern);
            std::ranges::transform(pattern, pattern.begin(), [](unsigned char letter) {
                return static_cast<char>(std::toupper(letter));
            });
            patterns.push_back(pattern);
        }
    }
    return fmt::format("{}", fmt::join(patterns, " "));
}

std::string inputFormatNames()
{
    std::vector<std::string_view> names(inputFormats().size());
    std::ranges::transform(inputFormats(), names.rbegin(), &InputFormat::name);
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace luxbench
