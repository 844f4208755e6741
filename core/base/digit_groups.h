#pragma once

namespace luxbench {

/// What parts the thousands in sentences. Files and fields never have any.
enum class DigitGroups {
    Commas,
    Spaces ///< For readers who would take "1,145" for a little over one.
};

/// For the whole program. It starts with commas.
void useDigitGroups(DigitGroups groups);
const char* digitGroupMark();

} // namespace luxbench
