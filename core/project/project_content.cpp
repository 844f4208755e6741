#include "core/project/project_content.h"

#include "core/base/files.h"
#include "core/formats/package/blueprint_package.h"
#include "core/scene/properties/value_text.h"

namespace luxbench {

Result<Asset> ProjectContent::follow(std::string path, std::string_view extension)
{
    constexpr int mostRedirectors = 32;
    for (int count = 0; count < mostRedirectors; ++count) {
        Result<Package> package = open(path, extension);
        if (!package) {
            return failure(package);
        }
        std::string name = referencedName(path);
        path = redirectionOf(*package, name);
        if (path.empty()) {
            return Asset{std::move(*package), std::move(name)};
        }
    }
    return failure(translatable("core", "its redirectors lead in a circle"));
}

Result<Package> ProjectContent::open(std::string_view path, std::string_view extension)
{
    if (!project_) {
        return failure(translatable("core", "no Unreal project was found around the file"));
    }
    const std::string file = fileOfPackage(*project_, path.substr(0, path.find('.')), extension);
    if (file.empty()) {
        return failure(translatable("core", "it is not in this project's content"));
    }
    watched_.add(file);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(toPath(file), ignored)) {
        return failure(translatable("core", "its package is missing"));
    }
    return openFile(file);
}

Result<Package> ProjectContent::openFile(const std::string& file)
{
    return inFile(
        readFile(file).and_then([&](std::string bytes) { return openBytes(std::move(bytes), file); }), {});
}

Result<Package> ProjectContent::openBytes(std::string bytes, const std::string& file)
{
    Result<Package> package = Package::read(std::move(bytes), project_ ? packageOfFile(*project_, file) : "");
    if (package && (!newest_ || newest_->isOlderThan(package->savedBy()))) {
        newest_ = package->savedBy();
    }
    return package;
}

std::vector<std::string> ProjectContent::externalFiles(const std::string& level, std::string_view folderName)
{
    const std::size_t mountEnd = level.find('/', 1);
    if (!project_ || mountEnd == std::string::npos) {
        return {};
    }
    const std::string folder = fileOfPackage(
        *project_, level.substr(0, mountEnd + 1).append(folderName) + level.substr(mountEnd), "");
    watched_.add(folder);
    // They are two folders down. Any deeper belong to a level in a folder of this one's name.
    return filesIn(folder, ".uasset", 2);
}

} // namespace luxbench
