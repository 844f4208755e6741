#include "core/formats/package/package.h"

#include "core/base/text.h"
#include "core/formats/package/byte_reader.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace luxbench {

int Package::versionOf(CustomVersion part) const
{
    const auto found = customVersions_.find(part);
    return found == customVersions_.end() ? -1 : found->second;
}

ByteReader Package::readerAt(std::int64_t offset) const
{
    ByteReader reader(bytes_);
    reader.skip(offset);
    return reader;
}

std::vector<ObjectIndex> Package::ownObjects() const
{
    std::vector<ObjectIndex> indices(exports_.size());
    std::iota(indices.begin(), indices.end(), 1);
    return indices;
}

const PackageObject& Package::object(ObjectIndex index) const
{
    static const PackageObject none;
    if (index == 0) {
        return none;
    }
    return index > 0 ? exports_.at(static_cast<std::size_t>(index - 1))
                     : imports_.at(static_cast<std::size_t>(-(index + 1)));
}

std::string Package::pathOf(ObjectIndex index) const
{
    std::vector<std::string_view> names;
    for (; index != 0; index = object(index).outer) {
        names.push_back(object(index).name);
        if (index > 0 && object(index).outer == 0) {
            names.push_back(name_);
        }
    }
    // A colon parts an asset from what is inside it.
    std::string path;
    std::size_t depth = 0;
    for (const std::string_view name : std::views::reverse(names)) {
        path.append(depth == 0 ? "" : depth == 2 ? ":" : ".").append(name);
        ++depth;
    }
    return path;
}

std::string Package::classNameOf(ObjectIndex index) const
{
    const std::string path = classPathOf(index);
    return path.substr(path.rfind('.') + 1);
}

std::string Package::classPathOf(ObjectIndex index) const
{
    return index < 0 ? importClasses_.at(static_cast<std::size_t>(-(index + 1)))
                     : pathOf(object(index).classIndex);
}

ObjectIndex Package::find(ObjectIndex outer, std::string_view name) const
{
    const std::vector<ObjectIndex> all = outer > 0 ? std::vector<ObjectIndex>() : ownObjects();
    for (const ObjectIndex index : outer > 0 ? object(outer).inner : all) {
        if (object(index).outer == outer && equalsIgnoringCase(object(index).name, name)) {
            return index;
        }
    }
    return 0;
}

std::string_view Package::dataOf(ObjectIndex index) const
{
    return std::string_view(bytes_).substr(object(index).dataOffset, object(index).dataSize);
}

std::string Package::readName(ByteReader& reader) const
{
    const auto index = reader.read<std::uint32_t>();
    const auto number = reader.read<std::uint32_t>();
    if (index >= names_.size()) {
        throw Damage(translatable("core", "it refers to a name that is not in its table"));
    }
    return number == 0 ? names_[index] : names_[index] + "_" + std::to_string(number - 1);
}

ObjectIndex Package::readIndex(ByteReader& reader) const
{
    const std::int64_t index = reader.integer();
    if (index > std::ssize(exports_) || -index > std::ssize(imports_)) {
        throw Damage(translatable("core", "it refers to an object that is not in its tables"));
    }
    return static_cast<ObjectIndex>(index);
}

std::string Package::readSoftPath(ByteReader& reader) const
{
    if (!softPaths_.empty()) {
        const auto index = reader.read<std::uint32_t>();
        if (index >= softPaths_.size()) {
            throw Damage(translatable("core", "it refers to a path that is not in its table"));
        }
        return softPaths_[index];
    }
    if (!has(FileVersion::SoftPathHasName)) {
        return reader.string();
    }
    std::string path = readName(reader);
    if (has(FileVersion::SoftPathHasTwoNames)) {
        const std::string asset = readName(reader);
        path += asset == "None" ? "" : "." + asset;
    }
    const std::string inner = reader.string();
    return inner.empty() ? path : path + ":" + inner;
}

} // namespace luxbench
