#include "app/cli/command.h"

namespace luxbench::cli {

Command profileCommand()
{
    return {"profile", "", {}, nullptr};
}

} // namespace luxbench::cli
