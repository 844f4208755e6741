#include "app/cli/sizing_inputs.h"

namespace luxbench::cli {

std::vector<Command> sizingCommands()
{
    return {layoutCommand(),   arrayCommand(),     radiiCommand(),
            daylightCommand(), datasheetCommand(), photoCommand()};
}

} // namespace luxbench::cli
