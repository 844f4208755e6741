#include "app/cli/command.h"

namespace luxbench::cli {

Command solveCommand()
{
    return {"solve", "", {}, nullptr};
}

} // namespace luxbench::cli
