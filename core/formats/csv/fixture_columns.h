#pragma once

#include "core/base/table.h"
#include "core/scene/properties/property.h"

namespace luxbench {

/// What a column of a fixture table holds, going by its heading.
struct FixtureColumn {
    enum class Role {
        Ignored,
        Label,
        Folder,
        OwnerClass,
        Type,
        Location,
        Rotation,
        Property,
        BeamAngle,
        FieldAngle,
        Quantity
    };
    Role role = Role::Ignored;
    const Property* property = nullptr; ///< For a location, a rotation or a property.
    int axis = 0;                       ///< X, Y, Z; or pitch, yaw, roll.
    std::string unit;                   ///< In lower case; empty if the heading names none.
    std::string heading;
    bool isLooseName = false; ///< It gives way to any other column that means the same.

    [[nodiscard]] bool holdsText() const
    {
        return role == Role::Label || role == Role::Folder || role == Role::OwnerClass || role == Role::Type;
    }
    [[nodiscard]] bool holds(PropertyId id) const { return property != nullptr && property->id == id; }
    /// The same by key, as release 0.2.0 had it.
    [[nodiscard]] bool holds(std::string_view key) const
    {
        return property != nullptr && property->key == key;
    }
};

/// Takes any light property by its label, key or engine name, and the usual short forms.
FixtureColumn fixtureColumnFor(std::string_view heading);

const TableKind& fixtureTableKind();

/// A second label is ignored, and each row takes the first intensity that it has. Any other pair is refused.
Result<std::vector<FixtureColumn>> fixtureColumnsOf(const TableHeader& header);

/// A light may be called Total too, but a sum has no type.
bool isSumOfLights(const CsvRow& row, const std::vector<FixtureColumn>& columns);

/// The properties of any light that fit in one cell.
std::vector<const Property*> fixtureProperties();

/// The cell of a value that sits in a Blueprint.
inline constexpr std::string_view unknownCell = "unknown";

} // namespace luxbench
