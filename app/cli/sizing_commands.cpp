#include "app/cli/command.h"

namespace luxbench::cli {

std::vector<Command> sizingCommands()
{
    return {};
}

} // namespace luxbench::cli
