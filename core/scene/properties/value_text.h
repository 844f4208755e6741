#pragma once

#include "core/scene/properties/property.h"

// Values as the engine spells them, in T3D and in a Details row's copy alike.
namespace luxbench {

/// Members that the text leaves out of a struct keep their value from `base`.
Result<Value> parseEngineValue(const Property& property, std::string_view text, const Value& base = {});

/// The bare value, which the editor's own row accepts as a paste.
std::string formatEngineValue(const Property& property, const Value& value);

Result<bool> parseEngineSwitch(std::string_view text);
std::string formatEngineVector(const Vec3& vector);

/// The members of "(A=1,B=(X=2))".
Result<std::vector<ObjectLine>> splitStruct(std::string_view text);
std::string joinStruct(const std::vector<ObjectLine>& members);

/// Calls `visit` with the position of each character that is outside double quotes, until it returns false.
/// Returns false if the text ends inside quotes.
bool scanOutsideQuotes(std::string_view text, const std::function<bool(std::size_t)>& visit);

/// A string without its quotes and escapes.
std::string unquoted(std::string_view text);

/// The unquoted value of the line with this key; empty if there is none.
std::string stringOf(const ObjectNode& node, std::string_view key);
/// Whether the line with this key is there and says True.
bool isSwitchedOn(const ObjectNode& node, std::string_view key);

/// `text` without what the editor's line splitter cannot take: double quotes and control characters.
std::string safeForEngine(std::string_view text);
/// safeForEngine, in quotes and escaped.
std::string quotedForEngine(std::string_view text);

/// The path in an object reference of any version's style; empty for None.
std::string referencedPath(std::string_view reference);
/// The last part of that path.
std::string referencedName(std::string_view reference);
/// Rewrites the references in a value from the style of 5.4 and later to the one that every version reads.
std::string withOldStyleReferences(std::string_view value);

} // namespace luxbench
