#include "app/cli/command.h"

namespace luxbench::cli {

Command compareCommand()
{
    return {"compare", "", {}, nullptr};
}

} // namespace luxbench::cli
