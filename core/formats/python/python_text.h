#pragma once

#include "core/scene/properties/property.h"

// Names and values as the editor's Python spells them.
namespace luxbench {

/// "bUseIESBrightness" is use_ies_brightness.
std::string pythonName(std::string_view engineName);

/// A literal in plain ASCII, whatever the text holds.
std::string pythonString(std::string_view text);

/// An enum is its member's name, an asset its path, and a struct a dict of its members.
std::string pythonValue(const Property& property, const Value& value);

} // namespace luxbench
