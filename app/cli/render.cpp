#include "app/cli/command.h"

namespace luxbench::cli {

Command renderCommand()
{
    return {"render", "", {}, nullptr};
}

} // namespace luxbench::cli
