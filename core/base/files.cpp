#include "core/base/files.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace luxbench {
namespace {

namespace fs = std::filesystem;

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

/// Windows sets a folder's read-only mark for other ends, and lets files be written there all the same.
bool isReadOnlyFolder([[maybe_unused]] const fs::file_status& folder)
{
#ifdef _WIN32
    return false;
#else
    using enum fs::perms;
    return (folder.permissions() & (owner_write | group_write | others_write)) == none;
#endif
}

constexpr std::string_view draftPrefix = ".luxbench-";
constexpr std::string_view draftSuffix = ".tmp";

/// Its writer holds a lock, which goes with the process. Windows by itself keeps an open file from removal.
bool isBeingWritten([[maybe_unused]] const fs::path& draft)
{
#ifdef _WIN32
    return false;
#else
    const int file = open(draft.c_str(), O_RDONLY | O_CLOEXEC);
    const bool isFree = file >= 0 && flock(file, LOCK_SH | LOCK_NB) == 0;
    if (file >= 0) {
        close(file);
    }
    return !isFree;
#endif
}

/// Those that a save left behind when it was killed.
void removeAbandonedDrafts(const fs::path& folder)
{
    constexpr std::size_t digitCount = 8;
    std::error_code problem;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, problem);
         !problem && entry != fs::directory_iterator(); entry.increment(problem)) {
        const std::string name = fromPath(entry->path().filename());
        std::error_code ignored;
        if (name.size() != draftPrefix.size() + digitCount + draftSuffix.size() ||
            !name.starts_with(draftPrefix) || !name.ends_with(draftSuffix) ||
            !entry->is_regular_file(ignored)) {
            continue;
        }
        // A draft is made before it can be locked.
        const bool mayBeStarting =
            entry->file_size(ignored) == 0 &&
            fs::file_time_type::clock::now() - entry->last_write_time(ignored) < std::chrono::minutes(1);
        if (!mayBeStarting && !isBeingWritten(entry->path())) {
            fs::remove(entry->path(), ignored);
        }
    }
}

/// Writes the draft, and calls `putInPlace` while no other save can take it for abandoned. Waits for the
/// disk, so that a power cut after the rename cannot leave an empty file.
std::error_code writeDraft(const fs::path& path, std::string_view bytes,
                           const std::function<std::error_code()>& putInPlace)
{
#ifdef _WIN32
    std::FILE* file = _wfopen(path.c_str(), L"wbx");
    const auto lock = [] { return -1; };
    const auto synchronise = [&] { return _commit(_fileno(file)) == 0; };
#else
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    // On a second handle, so that it outlasts the closing of the file.
    const auto lock = [&] {
        flock(fileno(file), LOCK_EX);
        return dup(fileno(file));
    };
    const auto synchronise = [&] { return fsync(fileno(file)) == 0; };
#endif
    if (file == nullptr) {
        return lastError();
    }
    const int held = lock();
    const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                           std::fflush(file) == 0 && synchronise();
    std::error_code problem = isWritten ? std::error_code() : lastError();
    problem = std::fclose(file) == 0 || problem ? problem : lastError();
    problem = problem ? problem : putInPlace();
    if (held >= 0) {
        close(held);
    }
    return problem;
}

Result<std::string> readToEnd(std::istream& stream, std::size_t expectedBytes, std::size_t maxBytes)
{
    // Growing copies all that was read. Room that is never written costs nothing, so a long stream gets the
    // most.
    constexpr std::size_t longStreamBytes = std::size_t{16} << 20U;
    std::string bytes;
    bytes.reserve(expectedBytes);
    std::array<char, 65536> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + count > maxBytes) {
            return failure(fileTooLarge(maxBytes));
        }
        if (bytes.size() + count > std::max(bytes.capacity(), longStreamBytes)) {
            bytes.reserve(maxBytes);
        }
        bytes.append(block.data(), count);
    }
    if (stream.bad()) {
        return failure(translatable("core", "cannot read it: %1").arg(lastError().message()));
    }
    return bytes;
}

} // namespace

fs::path toPath(std::string_view utf8Path)
{
    return std::u8string(utf8Path.begin(), utf8Path.end());
}

std::string fromPath(const fs::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string pathFrom(const std::string& file, const std::string& target)
{
    const fs::path relative = toPath(target).lexically_relative(toPath(resolvePath(file, ".")));
    return relative.empty() ? target : fromPath(relative);
}

std::string resolvePath(const std::string& file, const std::string& relative)
{
    std::error_code ignored;
    return fromPath(
        (fs::absolute(toPath(file), ignored).parent_path() / toPath(relative)).lexically_normal());
}

std::string extensionOf(std::string_view utf8Path)
{
    const std::u8string extension = toPath(utf8Path).extension().u8string();
    return lowerCase(std::string(extension.begin(), extension.end()));
}

Message fileTooLarge(std::size_t maxBytes)
{
    return translatable("core", "it is larger than the limit of %1 MiB").arg(maxBytes >> 20U);
}

Result<std::string> readBytes(std::istream& stream)
{
    return readToEnd(stream, 0, mostFileBytes);
}

Result<std::string> readFile(const std::string& path)
{
    return readFileUpTo(path, mostFileBytes);
}

Result<std::string> readFileUpTo(const std::string& path, std::size_t maxBytes)
{
    std::error_code problem;
    const auto size = fs::file_size(toPath(path), problem);
    if (!problem && size > maxBytes) {
        return failure(fileTooLarge(maxBytes), 0, path);
    }
    std::ifstream stream(toPath(path), std::ios::binary);
    if (!stream) {
        return failure(translatable("core", "cannot open it: %1").arg(lastError().message()), 0, path);
    }
    return inFile(readToEnd(stream, problem ? 0 : size, maxBytes), path);
}

Result<void> writeFileAtomically(const std::string& path, std::string_view bytes)
{
    std::error_code ignored;
    // Write through a symbolic link rather than replace it.
    fs::path target = fs::weakly_canonical(toPath(path), ignored);
    if (target.empty()) {
        target = toPath(path);
    }
    const fs::file_status old = fs::status(target, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return failure(translatable("core", "cannot write it: it is not an ordinary file"), 0, path);
    }
    // A rename would replace it regardless, and version control marks files that are not checked out so.
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return failure(translatable("core", "cannot write it: it is read-only"), 0, path);
    }

    if (const fs::file_status folder = fs::status(target.parent_path(), ignored);
        fs::is_directory(folder) && isReadOnlyFolder(folder)) {
        return failure(translatable("core", "cannot write it: its folder is read-only"), 0, path);
    }

    removeAbandonedDrafts(target.parent_path());
    const fs::path draft =
        target.parent_path() / fmt::format("{}{:08x}{}", draftPrefix, std::random_device()(), draftSuffix);
    const std::error_code problem = writeDraft(draft, bytes, [&] {
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        std::error_code refusal;
        fs::rename(draft, target, refusal);
        return refusal;
    });
    if (problem) {
        fs::remove(draft, ignored);
        return failure(translatable("core", "cannot write it: %1").arg(problem.message()), 0, path);
    }
    return {};
}

} // namespace luxbench
