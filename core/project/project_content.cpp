#include "core/project/project_content.h"

#include "core/base/files.h"
#include "core/formats/package/blueprint_package.h"
#include "core/project/engine_install.h"
#include "core/scene/properties/value_text.h"

#include <fstream>

namespace luxbench {

namespace {

std::string startOfFile(const std::string& file)
{
    constexpr std::streamsize headerBytes = 1 << 19;
    std::string bytes(headerBytes, '\0');
    std::ifstream stream(toPath(file), std::ios::binary);
    bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), headerBytes).gcount()));
    return bytes;
}

} // namespace

Result<Asset> ProjectContent::follow(std::string path, std::string_view extension)
{
    return followTo(std::move(path), extension, Extent::Whole);
}

Result<Asset> ProjectContent::followToHeader(std::string path)
{
    return followTo(std::move(path), ".uasset", Extent::Header);
}

Result<Asset> ProjectContent::followTo(std::string path, std::string_view extension, Extent extent)
{
    constexpr int mostRedirectors = 32;
    for (int count = 0; count < mostRedirectors; ++count) {
        Result<Package> package = open(path, extension, extent);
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

std::string ProjectContent::fileOf(std::string_view path, std::string_view extension)
{
    const std::string_view package = path.substr(0, path.find('.'));
    std::string file = project_ ? fileOfPackage(*project_, package, extension) : std::string();
    if (!file.empty() || engine_.folder.empty()) {
        return file;
    }
    const std::scoped_lock lock(*mutex_);
    if (engine_.contentFolders.empty()) {
        engine_.contentFolders = contentFoldersOfEngine(engine_.folder);
    }
    return fileOfPackage(engine_, package, extension);
}

Result<Package> ProjectContent::open(std::string_view path, std::string_view extension, Extent extent)
{
    const std::string file = fileOf(path, extension);
    if (file.empty()) {
        return failure(project_ ? translatable("core", "it is not in this project's content")
                                : translatable("core", "no Unreal project was found around the file"));
    }
    const bool isOwn = project_ && !packageOfFile(*project_, file).empty();
    if (isOwn) {
        const std::scoped_lock lock(*mutex_);
        watched_.add(file);
    }
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(toPath(file), ignored)) {
        return failure(translatable("core", "its package is missing"));
    }
    const std::string name(path.substr(0, path.find('.')));
    if (extent == Extent::Header) {
        if (Result<Package> header = Package::read(startOfFile(file), name)) {
            return header;
        }
    }
    // The engine's own packages say nothing of the project's version.
    return isOwn ? openFile(file)
                 : inFile(readFile(file).and_then(
                              [&name](std::string bytes) { return Package::read(std::move(bytes), name); }),
                          {});
}

Result<Package> ProjectContent::openFile(const std::string& file)
{
    return inFile(
        readFile(file).and_then([&](std::string bytes) { return openBytes(std::move(bytes), file); }), {});
}

Result<Package> ProjectContent::openBytes(std::string bytes, const std::string& file)
{
    Result<Package> package = Package::read(std::move(bytes), project_ ? packageOfFile(*project_, file) : "");
    const std::scoped_lock lock(*mutex_);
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
