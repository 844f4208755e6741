#include "core/formats/luminaire/luminaire_file.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/luminaire/luminaire_readers.h"

#include <algorithm>

namespace luxbench {
namespace {

/// Its second to seventh lines are each one number.
bool looksLikeEulumdat(Lines all)
{
    return all.size() >= 7 && std::ranges::all_of(all.subspan(1, 6), [](std::string_view line) {
               return numberOnLine(trimmed(line), 0).has_value();
           });
}

Result<LuminaireFile> readEitherFormat(const std::string& text, const std::string& name)
{
    const std::vector<std::string_view> all = lines(text);
    const std::string extension = extensionOf(name);
    if (text.starts_with("version https://git-lfs")) {
        return failure(translatable("core", "this is a Git LFS pointer, not the file itself"));
    }
    if (std::ranges::any_of(all, isTiltLine)) {
        return readIes(all);
    }
    if (looksLikeEulumdat(all) || extension == ".ldt") {
        return readEulumdat(all);
    }
    return extension == ".ies" ? readIes(all)
                               : failure(translatable("core", "this is neither an IES nor an EULUMDAT file"));
}

} // namespace

bool isLuminairePath(std::string_view path)
{
    const std::string extension = extensionOf(path);
    return extension == ".ies" || extension == ".ldt";
}

Result<LuminaireFile> readLuminaire(std::string_view bytes, const std::string& name)
{
    return readLuminaireIn(bytes, name, {});
}

Result<LuminaireFile> readLuminaireIn(std::string_view bytes, const std::string& name,
                                      const std::string& encoding)
{
    if (bytes.size() > mostLuminaireBytes) {
        return failure(fileTooLarge(mostLuminaireBytes), 0, name);
    }
    Messages notes;
    const Result<std::string> text = inFile(decodeTextIn(bytes, encoding, notes), name);
    if (!text) {
        return failure(text);
    }
    Result<LuminaireFile> file = inFile(readEitherFormat(*text, name), name);
    if (!file) {
        return file;
    }
    if (file->profile.peakCandelas <= 0.0) {
        return failure(translatable("core", "it gives no light: every intensity is 0"), 0, name);
    }
    if (file->format.starts_with("IES") && bytes.substr(0, 4).find('\0') != std::string_view::npos) {
        file->troubles.push_back(
            {ImportTrouble::Effect::Refuses, "utf-16",
             translatable("core",
                          "It is saved as UTF-16, in which Unreal would find no TILT line (inferred).")});
    }
    const std::u8string fileName = toPath(name).filename().u8string();
    file->profile.name = decodeText(std::string(fileName.begin(), fileName.end())).value_or("");
    file->profile.source = *text;
    append(file->notes, notes);
    return file;
}

Result<LuminaireFile> loadLuminaire(const std::string& path)
{
    return loadLuminaireIn(path, {});
}

Result<LuminaireFile> loadLuminaireIn(const std::string& path, const std::string& encoding)
{
    return readFile(path).and_then(
        [&](const std::string& bytes) { return readLuminaireIn(bytes, path, encoding); });
}

Result<void> saveCleanIes(const LuminaireFile& file, const std::string& path)
{
    if (extensionOf(path) != ".ies") {
        return failure(translatable("core", "cannot write this format: the name must end in .ies"), 0, path);
    }
    return writeFileAtomically(path, writeCleanIes(file));
}

} // namespace luxbench
