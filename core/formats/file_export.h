#pragma once

#include "core/base/message.h"

namespace luxbench {

/// A scene in another tool's format.
struct FileExport {
    std::string bytes;
    Messages notes; ///< What was converted or left out.
};

} // namespace luxbench
