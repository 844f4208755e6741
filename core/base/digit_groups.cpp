#include "core/base/digit_groups.h"

#include <atomic>

namespace luxbench {
namespace {

std::atomic<DigitGroups> chosenDigitGroups = DigitGroups::Commas;

} // namespace

void useDigitGroups(DigitGroups groups)
{
    chosenDigitGroups = groups;
}

const char* digitGroupMark()
{
    return chosenDigitGroups == DigitGroups::Commas ? "," : "\u202F";
}

} // namespace luxbench
