#include "app/cli/command.h"

namespace luxbench::cli {

Command levelsCommand()
{
    return {"levels", "", {}, nullptr};
}

} // namespace luxbench::cli
