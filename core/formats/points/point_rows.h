#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>
#include <vector>

// Finds the rows of a points file, and which of their cells is which. It reads no number.
namespace luxbench {

struct PointCells {
    std::vector<std::string> coordinates; ///< x, y, z and perhaps nx, ny, nz.
    std::string value;
    int line = 0;
    bool isLabelledAsSum = false;
};

/// Without titles, headers and comments. With a `valueName`, each row has one more value.
Result<std::vector<PointCells>> findPointRows(std::string_view text, std::string_view valueName);

} // namespace luxbench
