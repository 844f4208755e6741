#include "app/cli/command.h"

namespace luxbench::cli {

Command presetsCommand()
{
    return {"presets", "", {}, nullptr};
}

} // namespace luxbench::cli
