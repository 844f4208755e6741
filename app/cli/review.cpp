#include "app/cli/command.h"

namespace luxbench::cli {

Command reviewCommand()
{
    return {"review", "", {}, nullptr};
}

} // namespace luxbench::cli
