#include "core/project/engine_install.h"

#include "core/base/encoding.h"
#include "core/base/json_cursor.h"
#include "core/base/text.h"

#include <cstdlib>

namespace luxbench {
namespace {

std::string underVariable(const char* variable, const std::string& path)
{
    const char* folder = std::getenv(variable);
    return folder != nullptr ? folder + ("/" + path) : std::string();
}

/// Where the Epic Games Launcher says that it put this version.
std::string placeInLauncherList(const std::string& file, const std::string& version)
{
    const std::string name = "UE_" + version;
    std::string place;
    std::ignore = readJson(readFile(file).and_then(decodeText).value_or(""), [&](const JsonCursor& json) {
        for (const JsonCursor& entry : json.elementsOf("InstallationList")) {
            place = entry.stringOf("AppName") == name ? entry.stringOf("InstallLocation") : place;
        }
    });
    return place;
}

/// Outside Windows, an engine that was built from source lists itself as NAME=FOLDER.
std::string placeInInstallIni(const std::string& file, const std::string& association)
{
    const std::string text = readFile(file).and_then(decodeText).value_or("");
    for (const std::string_view line : lines(text)) {
        if (startsWithIgnoringCase(line, association + "=") ||
            startsWithIgnoringCase(line, "UE_" + association + "=")) {
            return std::string(trimmed(line.substr(line.find('=') + 1)));
        }
    }
    return {};
}

} // namespace

Result<std::string> engineFolderAt(const std::string& path)
{
    std::error_code ignored;
    const std::filesystem::path given = std::filesystem::weakly_canonical(toPath(path), ignored);
    for (const std::filesystem::path& folder : {given / "Engine", given, given.parent_path()}) {
        if (!path.empty() && std::filesystem::is_directory(folder / "Content", ignored) &&
            filesIn(fromPath(folder), ".uproject", 0).empty()) {
            return fromPath(folder);
        }
    }
    return inFile(Result<std::string>(failure(translatable(
                      "core", "this is not an engine's Engine folder, which has Content in it"))),
                  path);
}

std::string findInstalledEngine(const UnrealProject& project)
{
    const std::string& version = project.engineAssociation;
    const std::string macFolder = underVariable("HOME", "Library/Application Support/Epic/");
    // A project that names no engine lies in its engine's own folder.
    const std::vector<std::string> places =
        version.empty()
            ? std::vector{fromPath(toPath(project.folder).parent_path())}
            : std::vector{
                  placeInLauncherList(
                      underVariable("ProgramData", "Epic/UnrealEngineLauncher/LauncherInstalled.dat"),
                      version),
                  placeInLauncherList(macFolder + "UnrealEngineLauncher/LauncherInstalled.dat", version),
                  placeInInstallIni(macFolder + "UnrealEngine/Install.ini", version),
                  placeInInstallIni(underVariable("HOME", ".config/Epic/UnrealEngine/Install.ini"), version),
                  underVariable("ProgramFiles", "Epic Games/UE_" + version),
                  "/Users/Shared/Epic Games/UE_" + version};
    for (const std::string& place : places) {
        std::error_code ignored;
        if (const std::filesystem::path engine = toPath(place) / "Engine";
            !place.empty() && std::filesystem::is_directory(engine / "Content", ignored)) {
            return fromPath(engine);
        }
    }
    return {};
}

std::map<std::string, std::string> contentFoldersOfEngine(const std::string& engineFolder)
{
    std::map<std::string, std::string> folders = pluginContentIn(engineFolder + "/Plugins");
    folders["Engine"] = engineFolder + "/Content";
    return folders;
}

} // namespace luxbench
