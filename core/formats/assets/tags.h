#pragma once

#include "core/formats/package/byte_reader.h"
#include "core/formats/package/property_tag.h"

#include <Eigen/Core>

// The layouts in this folder, and their evidence: docs/unreal-assets.md.
namespace luxbench {

/// The saved properties of an object or a struct, by name. It refers to its package, and throws Damage.
class Tags {
public:
    Tags(const Package& package, ObjectIndex object);
    /// Takes a struct's tags off `reader`.
    Tags(const Package& package, ByteReader& reader);

    /// Null if it was not saved.
    [[nodiscard]] const PropertyTag* find(std::string_view key) const;

    [[nodiscard]] bool isOn(std::string_view key, bool otherwise = false) const;
    [[nodiscard]] double number(std::string_view key, double otherwise) const;
    [[nodiscard]] int integer(std::string_view key, int otherwise) const;
    /// A vector or a linear colour of `count` numbers, up to four; the others keep those of `otherwise`.
    [[nodiscard]] Eigen::Array4d numbers(std::string_view key, int count, Eigen::Array4d otherwise) const;
    /// A name, or an enumerator without its type.
    [[nodiscard]] std::string name(std::string_view key) const;
    [[nodiscard]] ObjectIndex object(std::string_view key) const;
    [[nodiscard]] std::vector<ObjectIndex> objects(std::string_view key) const;
    [[nodiscard]] Tags members(std::string_view key) const;
    /// Of an array of structs.
    [[nodiscard]] std::vector<Tags> elements(std::string_view key) const;

    /// At what an object's class wrote after its tags.
    [[nodiscard]] ByteReader ownData() const;

private:
    explicit Tags(const Package& package) : package_(&package) {}
    void takeFrom(ByteReader& reader);

    const Package* package_;
    std::vector<PropertyTag> tags_;
    ByteReader rest_{{}};
};

} // namespace luxbench
