#include "core/formats/scene_output.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/project/project_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench {
namespace {

/// For the formats that know nothing of a selection.
Scene partOf(Scene scene, ActorIds ids)
{
    ActorIds others;
    std::ranges::sort(ids);
    std::ranges::set_difference(scene.ids(), ids, std::back_inserter(others));
    scene.remove(others);
    return scene;
}

Result<Output> projectOutput(const Scene& scene, const ActorIds& ids)
{
    Output output{writeProject(partOf(scene, ids)), {}, ids};
    if (const Result<Scene> reread = readProject(output.text); !reread) {
        return failure(translatable("core", "it would not open again (%1)").arg(reread.error().cause));
    }
    return output;
}

std::vector<OutputFormat> makeFormats()
{
    using Ids = const ActorIds&;
    using Written = Result<Output>;
    return {
        {"t3d", ".t3d", translatable("core", "T3D, as new actors"),
         translatable("core", "Press Ctrl+V in the level viewport. It adds new actors, and updates none."),
         [](const Scene& scene, Ids ids) -> Written { return writeT3d(scene, ids); }},
        {"luxbench", ".luxbench", translatable("core", "Luxbench project"),
         translatable("core", "Holds everything, with the project's settings."), projectOutput}};
}

std::vector<std::string_view> distinct(std::string_view OutputFormat::* member)
{
    std::vector<std::string_view> names;
    for (const OutputFormat& format : outputFormats()) {
        if (std::ranges::count(names, format.*member) == 0) {
            names.push_back(format.*member);
        }
    }
    return names;
}

} // namespace

std::span<const OutputFormat> outputFormats()
{
    static const std::vector<OutputFormat> formats = makeFormats();
    return formats;
}

Result<const OutputFormat*> findOutputFormat(std::string_view key)
{
    const auto found = std::ranges::find(outputFormats(), lowerCase(key), &OutputFormat::key);
    if (found == outputFormats().end()) {
        return failure(translatable("core", "\"%1\" is not one of %2")
                           .arg(excerpt(key))
                           .arg(fmt::format("{}", fmt::join(distinct(&OutputFormat::key), ", "))));
    }
    return &*found;
}

Result<const OutputFormat*> outputFormatFor(const std::string& path)
{
    const auto found = std::ranges::find(outputFormats(), extensionOf(path), &OutputFormat::extension);
    if (found != outputFormats().end()) {
        return &*found;
    }
    std::vector<std::string_view> others = distinct(&OutputFormat::extension);
    std::erase(others, ".luxbench");
    std::erase(others, ".t3d");
    return failure(
        translatable("core",
                     "cannot write this format: the name must end in .luxbench or .t3d, or in one of %1")
            .arg(fmt::format("{}", fmt::join(others, ", "))),
        0, path);
}

std::string outputExtensions()
{
    return fmt::format("{}", fmt::join(distinct(&OutputFormat::extension), ", "));
}

Result<Messages> saveOutput(const Scene& scene, const std::string& path)
{
    return outputFormatFor(path)
        .and_then([&](const OutputFormat* format) { return inFile(format->write(scene, scene.ids()), path); })
        .and_then([&path](const Output& output) {
            return writeFileAtomically(path, output.text).map([&output] { return output.notes; });
        });
}

} // namespace luxbench
