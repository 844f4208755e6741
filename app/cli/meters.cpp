#include "app/cli/command.h"

namespace luxbench::cli {

Command metersCommand()
{
    return {"meters", "", {}, nullptr};
}

} // namespace luxbench::cli
