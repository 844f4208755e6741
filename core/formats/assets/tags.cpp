#include "core/formats/assets/tags.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

double takeReal(ByteReader& reader, std::size_t byteCount)
{
    requireLayout(byteCount == sizeof(float) || byteCount == sizeof(double));
    const double number = byteCount == sizeof(float) ? reader.read<float>() : reader.read<double>();
    requireLayout(std::isfinite(number));
    return number;
}

} // namespace

Tags::Tags(const Package& package, ObjectIndex object) : package_(&package)
{
    requireLayout(object > 0);
    rest_ = readerOfTags(package, object);
    takeFrom(rest_);
}

Tags::Tags(const Package& package, ByteReader& reader) : package_(&package)
{
    takeFrom(reader);
}

void Tags::takeFrom(ByteReader& reader)
{
    constexpr std::size_t maxTags = 4096;
    while (std::optional<PropertyTag> tag = readTag(*package_, reader)) {
        tags_.push_back(std::move(*tag));
        requireLayout(tags_.size() <= maxTags);
    }
}

const PropertyTag* Tags::find(std::string_view key) const
{
    const auto found = std::ranges::find(tags_, key, &PropertyTag::name);
    return found == tags_.end() ? nullptr : &*found;
}

bool Tags::isOn(std::string_view key, bool otherwise) const
{
    const PropertyTag* tag = find(key);
    return tag != nullptr ? tag->isTrue : otherwise;
}

double Tags::number(std::string_view key, double otherwise) const
{
    return numbers(key, 1, Eigen::Array4d::Constant(otherwise))[0];
}

int Tags::integer(std::string_view key, int otherwise) const
{
    const PropertyTag* tag = find(key);
    return tag != nullptr ? ByteReader(tag->value).integer() : otherwise;
}

Eigen::Array4d Tags::numbers(std::string_view key, int count, Eigen::Array4d otherwise) const
{
    if (const PropertyTag* tag = find(key)) {
        ByteReader reader(tag->value);
        for (double& number : otherwise.head(count)) {
            number = takeReal(reader, tag->value.size() / static_cast<std::size_t>(count));
        }
    }
    return otherwise;
}

std::string Tags::name(std::string_view key) const
{
    const PropertyTag* tag = find(key);
    if (tag == nullptr) {
        return {};
    }
    ByteReader reader(tag->value);
    const std::string whole = package_->readName(reader);
    return tag->type == "NameProperty" ? whole : whole.substr(whole.rfind(':') + 1);
}

ObjectIndex Tags::object(std::string_view key) const
{
    const PropertyTag* tag = find(key);
    ByteReader reader(tag != nullptr ? tag->value : std::string_view());
    return tag != nullptr ? package_->readIndex(reader) : 0;
}

std::vector<ObjectIndex> Tags::objects(std::string_view key) const
{
    const PropertyTag* tag = find(key);
    ByteReader reader(tag != nullptr ? tag->value : std::string_view());
    std::vector<ObjectIndex> indices(tag != nullptr ? reader.count(4) : 0);
    std::ranges::generate(indices, [&] { return package_->readIndex(reader); });
    return indices;
}

Tags Tags::members(std::string_view key) const
{
    const PropertyTag* tag = find(key);
    ByteReader reader(tag != nullptr ? tag->value : std::string_view());
    return tag != nullptr ? Tags(*package_, reader) : Tags(*package_);
}

std::vector<Tags> Tags::elements(std::string_view key) const
{
    std::vector<Tags> structs;
    if (const PropertyTag* found = find(key)) {
        PropertyTag tag = *found;
        ByteReader reader(tag.value);
        for (std::size_t count = openArray(*package_, tag, reader); count > 0; --count) {
            structs.emplace_back(*package_, reader);
        }
    }
    return structs;
}

ByteReader Tags::ownData() const
{
    ByteReader reader = rest_;
    reader.skip(reader.flag() ? 16 : 0);
    return reader;
}

} // namespace luxbench
