#pragma once

#include "core/formats/luxbench/project_assets.h"
#include "core/scene/properties/property.h"

#include <algorithm>

// One actor of a project file.
namespace luxbench {

inline constexpr ActorId maxWrittenId = 1'000'000'000;

/// In the order of Wall.
inline constexpr std::array<std::string_view, 4> wallKeys{"+x", "+y", "-x", "-y"};

template <class Vector>
Json listOf(const Vector& vector)
{
    return std::vector<double>(vector.begin(), vector.end());
}

/// The enumerator whose place in `keys` holds this text.
template <class Enumeration, class Keys>
Enumeration choiceIn(const JsonCursor& json, const Keys& keys)
{
    const auto found = std::ranges::find(keys, json.text());
    if (found == keys.end()) {
        json.fail(translatable("core", "there is no such choice"));
    }
    return static_cast<Enumeration>(found - keys.begin());
}

Value readValue(const Property& property, const JsonCursor& json);
Json toJson(const Property& property, const Value& value);

/// Without its id and its parent, which only the whole list can settle.
Actor readActor(const JsonCursor& json, const EngineVersion& engine, const AssetReader& assets);
Json toJson(const Actor& actor, const EngineVersion& engine, AssetWriter& assets);

} // namespace luxbench
