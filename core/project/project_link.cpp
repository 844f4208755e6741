#include "core/project/project_link.h"

#include "core/scene/backdrop/backdrop.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace luxbench {
namespace {

std::set<std::string> meshPackagesOf(const Scene& scene)
{
    std::set<std::string> packages;
    const auto add = [&packages](const Actor& actor) {
        if (const Shape* shape = actor.shape()) {
            packages.insert(shape->staticMesh.substr(0, shape->staticMesh.find('.')));
        }
    };
    std::ranges::for_each(scene.actors, add);
    if (scene.backdrop) {
        std::ranges::for_each(scene.backdrop->prototypes(), add);
    }
    return packages;
}

} // namespace

Messages followProjectLink(Scene& scene, const std::string& file, const std::optional<UnrealProject>& given)
{
    if (scene.unrealProject.empty()) {
        return {};
    }
    scene.unrealProject =
        given && !given->file.empty() ? given->file : resolvePath(file, scene.unrealProject);
    const Result<UnrealProject> project = openUnrealProject(scene.unrealProject);
    if (!project) {
        return {translatable("core",
                             "Its Unreal project is no longer at %1. Everything is shown as it was saved.")
                    .arg(scene.unrealProject)};
    }
    std::vector<std::string> gone;
    for (const std::string& package : meshPackagesOf(scene)) {
        std::error_code ignored;
        const std::string path = fileOfPackage(*project, package, ".uasset");
        if (!path.empty() && !std::filesystem::exists(toPath(path), ignored)) {
            gone.push_back(package);
        }
    }
    if (gone.empty()) {
        return {};
    }
    return {translatable("core", "Meshes that are not in %1: %2. They are shown as they were saved.")
                .arg(project->name())
                .arg(shortList(gone))};
}

} // namespace luxbench
