#include "app/cli/command.h"

namespace luxbench::cli {

Command migrateCommand()
{
    return {"migrate", "", {}, nullptr};
}

} // namespace luxbench::cli
