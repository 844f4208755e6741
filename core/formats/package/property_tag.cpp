#include "core/formats/package/property_tag.h"

#include "core/formats/package/byte_reader.h"

#include <algorithm>

namespace luxbench {
namespace {

void skipExtensions(ByteReader& reader)
{
    reader.skip((reader.read<std::uint8_t>() & 2U) != 0 ? 5 : 0);
}

void readFlatType(const Package& package, ByteReader& reader, PropertyTag& tag)
{
    tag.type = package.readName(reader);
    const std::int32_t size = reader.integer();
    tag.index = reader.integer();
    if (tag.type == "StructProperty") {
        tag.structName = package.readName(reader);
        reader.skip(package.has(FileVersion::StructTagGuid) ? 16 : 0);
    } else if (tag.type == "BoolProperty") {
        tag.isTrue = reader.read<std::uint8_t>() != 0;
    } else if (tag.type == "MapProperty") {
        reader.skip(package.has(FileVersion::SetAndMapTypes) ? 16 : 0);
    } else if (tag.type == "ByteProperty" || tag.type == "EnumProperty" || tag.type == "ArrayProperty" ||
               tag.type == "SetProperty" || tag.type == "OptionalProperty") {
        tag.innerType = package.readName(reader);
    }
    reader.skip(package.has(FileVersion::TagGuid) && reader.read<std::uint8_t>() != 0 ? 16 : 0);
    if (package.has(FileVersion::TagExtensions)) {
        skipExtensions(reader);
    }
    tag.value = reader.take(size);
}

void readTypeTree(const Package& package, ByteReader& reader, PropertyTag& tag)
{
    // Depth first: a struct's name follows its type, and an array's elements' type follows the array's.
    std::vector<std::string> names;
    for (std::size_t open = 1; open > 0; --open) {
        names.push_back(package.readName(reader));
        open += reader.count(12);
        names.resize(std::min<std::size_t>(names.size(), 3));
    }
    names.resize(3);
    tag.type = names[0];
    tag.innerType = names[1];
    tag.structName = tag.type == "ArrayProperty" ? names[2] : names[1];
    const std::int32_t size = reader.integer();
    const unsigned flags = reader.read<std::uint8_t>();
    tag.index = (flags & 1U) != 0 ? reader.integer() : 0;
    reader.skip((flags & 2U) != 0 ? 16 : 0);
    if ((flags & 4U) != 0) {
        skipExtensions(reader);
    }
    tag.isTrue = (flags & 16U) != 0;
    tag.value = reader.take(size);
}

} // namespace

ByteReader readerOfTags(const Package& package, ObjectIndex object)
{
    ByteReader reader(package.dataOf(object));
    if (package.has(FileVersion::TagExtensions) && (reader.read<std::uint8_t>() & 2U) != 0) {
        reader.skip(1);
    }
    return reader;
}

std::size_t openArray(const Package& package, PropertyTag& tag, ByteReader& reader)
{
    const std::size_t count = reader.count(1);
    tag.type = tag.innerType;
    if (count > 0 && tag.type == "StructProperty" && package.has(FileVersion::ArrayInnerTag) &&
        !package.has(FileVersion::TagTypeTree)) {
        const PropertyTag header = readTag(package, reader).value_or(PropertyTag());
        tag.structName = header.structName;
        reader = ByteReader(header.value);
    }
    return count;
}

std::optional<PropertyTag> readTag(const Package& package, ByteReader& reader)
{
    PropertyTag tag{.name = package.readName(reader)};
    if (tag.name == "None") {
        return std::nullopt;
    }
    if (package.has(FileVersion::TagTypeTree)) {
        readTypeTree(package, reader, tag);
    } else {
        readFlatType(package, reader, tag);
    }
    return tag;
}

} // namespace luxbench
