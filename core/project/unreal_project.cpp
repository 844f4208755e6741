#include "core/project/unreal_project.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/json_cursor.h"
#include "core/base/text.h"
#include "core/formats/ini/engine_ini.h"
#include "core/formats/package/blueprint_package.h"

#include <algorithm>
#include <set>

namespace luxbench {
namespace {

namespace fs = std::filesystem;

constexpr int anyDepth = 64;

fs::path absolutePath(const std::string& path)
{
    std::error_code ignored;
    return fs::absolute(toPath(path), ignored).lexically_normal();
}

/// The entry of that name in any letter case, or else the name as it was given.
fs::path entryOf(const fs::path& folder, std::string_view name)
{
    std::error_code problem;
    if (fs::exists(folder / toPath(name), problem)) {
        return folder / toPath(name);
    }
    for (fs::directory_iterator entry(folder, problem); !problem && entry != fs::directory_iterator();
         entry.increment(problem)) {
        if (equalsIgnoringCase(fromPath(entry->path().filename()), name)) {
            return entry->path();
        }
    }
    return folder / toPath(name);
}

UnrealProject projectIn(const fs::path& folder)
{
    UnrealProject project{.folder = fromPath(folder),
                          .contentFolders = pluginContentIn(fromPath(entryOf(folder, "Plugins")))};
    // A plug-in that is checked out alone has its content under its own name.
    const std::vector<std::string> plugins = filesIn(fromPath(folder), ".uproject", 0).empty()
                                                 ? filesIn(fromPath(folder), ".uplugin", 0)
                                                 : std::vector<std::string>();
    project.contentFolders[plugins.empty() ? "Game" : fromPath(toPath(plugins.front()).stem())] =
        fromPath(entryOf(folder, "Content"));
    return project;
}

/// What a level that was moved or deleted leaves behind: a redirector, or a package with no asset. It is far
/// smaller than any level, so few files need reading.
bool isLeftover(const std::string& file)
{
    constexpr std::uintmax_t mostBytes = 8192;
    std::error_code ignored;
    if (fs::file_size(toPath(file), ignored) > mostBytes) {
        return false;
    }
    const Result<Package> package = Package::read(readFile(file).value_or(""));
    const auto isMetaData = [&package](ObjectIndex object) {
        return package->classNameOf(object) == "MetaData";
    };
    return package && (std::ranges::all_of(package->ownObjects(), isMetaData) ||
                       !redirectionOf(*package, fromPath(toPath(file).stem())).empty());
}

std::vector<Level> levelsNamed(const std::vector<Level>& levels, const std::string& name)
{
    std::string wanted = replaced(lowerCase(trimmed(name)), "\\", "/");
    wanted = wanted.substr(0, wanted.find('.', wanted.rfind('/') + 1));
    wanted = wanted.starts_with("content/") ? "/game" + wanted.substr(wanted.find('/')) : wanted;
    std::vector<Level> found;
    std::ranges::copy_if(levels, std::back_inserter(found), [&wanted](const Level& level) {
        const std::string package = lowerCase(level.package);
        return wanted.starts_with('/') ? package == wanted : package.ends_with("/" + wanted);
    });
    return found;
}

Message listOf(const std::vector<Level>& levels)
{
    std::vector<std::string> names(levels.size());
    std::ranges::transform(levels, names.begin(), &Level::package);
    return shortList(names);
}

Result<Level> defaultLevel(const UnrealProject& project, const std::vector<Level>& levels,
                           const std::string& encoding)
{
    Messages ignored; // The search for the settings says what is wrong with the ini.
    const Result<std::string> ini = readFile(project.iniFile()).and_then([&](const std::string& bytes) {
        return decodeTextIn(bytes, encoding, ignored);
    });
    for (const std::string& name : startupLevelsIn(ini.value_or(""))) {
        if (const std::vector<Level> found = levelsNamed(levels, name); found.size() == 1) {
            return found.front();
        }
    }
    if (levels.size() == 1) {
        return levels.front();
    }
    return failure(
        translatable("core", "it starts in none of its own levels, so choose one: %1").arg(listOf(levels)));
}

} // namespace

std::string shortNameOf(const std::string& package)
{
    return package.substr(package.rfind('/') + 1);
}

std::string UnrealProject::name() const
{
    return fromPath(file.empty() ? toPath(folder).filename() : toPath(file).stem());
}

std::string UnrealProject::iniFile() const
{
    return fromPath(entryOf(entryOf(toPath(folder), "Config"), "DefaultEngine.ini"));
}

Result<UnrealProject> openUnrealProject(const std::string& path)
{
    std::string association;
    std::vector<std::string> pluginFolders;
    const Result<void> read = readFile(path).and_then(decodeText).and_then([&](const std::string& text) {
        return readJson(text, [&](const JsonCursor& json) {
            association = json.stringOf("EngineAssociation");
            for (const JsonCursor& folder : json.elementsOf("AdditionalPluginDirectories")) {
                pluginFolders.push_back(resolvePath(path, replaced(folder.string(), "\\", "/")));
            }
        });
    });
    if (!read) {
        return failure(inFile(read, path));
    }
    UnrealProject project = projectIn(absolutePath(path).parent_path());
    project.file = fromPath(absolutePath(path));
    project.engineAssociation = association;
    for (const std::string& folder : pluginFolders) {
        project.contentFolders.merge(pluginContentIn(folder));
    }
    return project;
}

Result<std::optional<UnrealProject>> findProjectAbove(const std::string& path)
{
    std::optional<UnrealProject> withoutFile;
    // The last folder is the drive's root, which can hold a project too.
    for (fs::path folder = absolutePath(path); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (const std::vector<std::string> files = filesIn(fromPath(folder), ".uproject", 0);
            !files.empty()) {
            return openUnrealProject(files.front()).map([](UnrealProject project) {
                return std::optional(std::move(project));
            });
        }
        if (!withoutFile && equalsIgnoringCase(fromPath(folder.filename()), "Content")) {
            withoutFile = projectIn(folder.parent_path());
        }
    }
    return withoutFile;
}

std::vector<Level> levelsOf(const UnrealProject& project)
{
    std::vector<Level> levels;
    for (const auto& [mount, folder] : project.contentFolders) {
        for (const std::string& file : filesIn(folder, ".umap", anyDepth)) {
            if (!isLeftover(file)) {
                levels.push_back({packageOfFile(project, file), file});
            }
        }
    }
    std::ranges::sort(levels, {}, [](const Level& level) { return lowerCase(level.package); });
    return levels;
}

Result<Level> findLevel(const UnrealProject& project, const std::vector<Level>& levels,
                        const std::string& name)
{
    return findLevelIn(project, levels, name, {});
}

Result<Level> findLevelIn(const UnrealProject& project, const std::vector<Level>& levels,
                          const std::string& name, const std::string& encoding)
{
    const auto find = [&]() -> Result<Level> {
        if (levels.empty()) {
            return failure(translatable("core", "there is no level in its Content folder"));
        }
        if (name.empty()) {
            return defaultLevel(project, levels, encoding);
        }
        const std::vector<Level> found = levelsNamed(levels, name);
        if (found.size() == 1) {
            return found.front();
        }
        return failure(
            found.empty()
                ? translatable("core", "it has no level \"%1\"; it has %2")
                      .arg(excerpt(name))
                      .arg(listOf(levels))
                : translatable("core", "\"%1\" could be any of %2").arg(excerpt(name)).arg(listOf(found)));
    };
    return inFile(find(), project.file);
}

std::string fileOfPackage(const UnrealProject& project, std::string_view package, std::string_view extension)
{
    const std::vector<std::string_view> parts = split(package, '/');
    // A name comes from a file, and must not lead out of the content.
    const bool isPlain = package.find_first_of(".:\\") == std::string_view::npos;
    const auto mount = std::ranges::find_if(project.contentFolders, [&parts](const auto& entry) {
        return parts.size() > 2 && parts[0].empty() && equalsIgnoringCase(entry.first, parts[1]);
    });
    if (!isPlain || mount == project.contentFolders.end()) {
        return {};
    }
    fs::path path = toPath(mount->second);
    for (std::size_t index = 2; index < parts.size(); ++index) {
        path = entryOf(path, std::string(parts[index]).append(index + 1 == parts.size() ? extension : ""));
    }
    return fromPath(path);
}

std::string packageOfFile(const UnrealProject& project, const std::string& file)
{
    const std::string path = fromPath(absolutePath(file).replace_extension());
    for (const auto& [mount, folder] : project.contentFolders) {
        if (path.starts_with(folder + "/")) {
            return "/" + mount + path.substr(folder.size());
        }
    }
    return {};
}

std::map<std::string, std::string> pluginContentIn(const std::string& folder)
{
    constexpr int maxDepth = 4;
    std::map<std::string, std::string> content;
    for (const std::string& plugin : filesIn(folder, ".uplugin", maxDepth)) {
        content[fromPath(toPath(plugin).stem())] = fromPath(entryOf(toPath(plugin).parent_path(), "Content"));
    }
    return content;
}

std::vector<std::string> filesIn(const std::string& folder, std::string_view extension, int mostDepth)
{
    constexpr auto options =
        fs::directory_options::skip_permission_denied | fs::directory_options::follow_directory_symlink;
    std::vector<std::string> files;
    std::error_code ignored;
    std::set<fs::path> entered{fs::canonical(toPath(folder), ignored)};
    // A link to a folder above it would lead in a circle.
    const auto leadsBack = [&](const fs::directory_entry& entry) {
        const fs::path above = fs::canonical(entry.path().parent_path(), ignored);
        const fs::path target = fs::canonical(entry.path(), ignored);
        return std::ranges::mismatch(target, above).in1 == target.end() || !entered.insert(target).second;
    };
    // Folder by folder, so that one which cannot be listed does not hide the rest.
    for (std::vector waiting{std::pair(toPath(folder), 0)}; !waiting.empty();) {
        const auto [current, depth] = waiting.back();
        waiting.pop_back();
        std::error_code problem;
        for (fs::directory_iterator entry(current, options, problem);
             !problem && entry != fs::directory_iterator(); entry.increment(problem)) {
            const std::string name = fromPath(entry->path().filename());
            // The external folders hold a file for each actor, and no level.
            if (depth < mostDepth && entry->is_directory(ignored) && !name.starts_with("__External") &&
                !(entry->is_symlink(ignored) && leadsBack(*entry))) {
                waiting.emplace_back(entry->path(), depth + 1);
            }
            if (extensionOf(name) == extension && !name.starts_with('.') && entry->is_regular_file(ignored)) {
                files.push_back(fromPath(entry->path()));
            }
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace luxbench
